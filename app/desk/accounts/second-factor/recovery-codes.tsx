import { Button, Group, SimpleGrid } from '@mantine/core';
import { saveFile } from '../../../rescue/save-file.ts';
import { Notice } from '../../../ui/notice.tsx';
import { SUNKEN } from '../../parts/written-text.tsx';
import { useStaff } from '../../use-staff.ts';
import { takeFocus } from './take-focus.ts';

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  const { email } = useStaff();
  function download() {
    const lines = [`Recovery codes for ${email} at ${location.host}`, '', ...codes, ''];
    saveFile(new Blob([lines.join('\n')], { type: 'text/plain' }), 'recovery-codes.txt');
  }
  return (
    <>
      <Notice tone="success" title="Keep these recovery codes">
        Each stands in once for your phone, so keep them somewhere else. They are not shown again.
      </Notice>
      <SimpleGrid
        component="ul"
        aria-label="Recovery codes"
        minColWidth="19ch"
        verticalSpacing={4}
        spacing="xs"
        m={0}
        p="sm"
        ff="monospace"
        fz={13}
        ta="center"
        style={{ listStyle: 'none' }}
        {...SUNKEN}
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </SimpleGrid>
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={download} ref={takeFocus}>
          Download
        </Button>
        <Button onClick={onDone}>I have kept them</Button>
      </Group>
    </>
  );
}
