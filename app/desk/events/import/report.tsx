import { Button, Group, Progress, Table } from '@mantine/core';
import type { ImportedEntry, Inspection } from '../../../rescue/import-rescue.ts';
import { kindOf } from '../../../rescue/replay.ts';
import { takeFocus } from '../../../shell/take-focus.ts';
import { Notice } from '../../parts/notice.tsx';
import { Panel } from '../../parts/panel.tsx';
import { FileProblems } from './file-problems.tsx';
import classes from './import.module.css';
import { LeftOut } from './left-out.tsx';
import { isFinished, type ImportRun } from './use-import.ts';

const ROWS = { application: 'Applications', message: 'Messages', note: 'Notes' };

function Tally({ imported }: { imported: ImportedEntry[] }) {
  const rows = Object.entries(ROWS).map(([kind, label]) => {
    const ofKind = imported.filter(({ entry }) => kindOf(entry) === kind);
    const arrived = ofKind.filter(({ result }) => result === 'arrived').length;
    return (
      <Table.Tr key={kind}>
        <Table.Th scope="row">{label}</Table.Th>
        <Table.Td>{arrived}</Table.Td>
        <Table.Td>{ofKind.length - arrived}</Table.Td>
      </Table.Tr>
    );
  });
  return (
    <Table className={classes.tally}>
      <Table.Thead>
        <Table.Tr>
          <Table.Td />
          <Table.Th scope="col">In the desk</Table.Th>
          <Table.Th scope="col">Left out</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>{rows}</Table.Tbody>
    </Table>
  );
}

interface Props {
  inspection: Inspection;
  run: ImportRun;
  onRetry: () => void;
  onBack: () => void;
}

export function Report({ inspection, run, onRetry, onBack }: Props) {
  const { imported, total } = run;
  const leftOut = imported.filter((entry) => 'reason' in entry);
  const isDone = isFinished(run);
  const verdict =
    leftOut.length > 0
      ? `${leftOut.length} of ${total} did not get in. See below.`
      : 'Everything in these files has reached the desk, once each.';

  return (
    <div ref={takeFocus} tabIndex={-1} className={classes.step}>
      <Panel title={isDone ? 'Import finished' : 'Importing…'}>
        <div aria-live="polite">
          <Notice tone={isDone && leftOut.length === 0 ? 'success' : 'accent'}>
            {isDone ? verdict : 'Keep this page open.'}
          </Notice>
        </div>
        {!isDone && <Progress aria-label="Entries sent" value={(100 * imported.length) / total} />}
        <Tally imported={imported} />
        <FileProblems inspection={inspection} />
        {isDone && (
          <Group gap="xs">
            {leftOut.some(({ result }) => result === 'not-sent') && (
              <Button onClick={onRetry}>Try again</Button>
            )}
            <Button variant="default" onClick={onBack}>
              Choose other files
            </Button>
          </Group>
        )}
      </Panel>
      {leftOut.length > 0 && <LeftOut entries={leftOut} />}
    </div>
  );
}
