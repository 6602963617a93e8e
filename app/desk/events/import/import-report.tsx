import { Button, Group, Progress, Stack, Table } from '@mantine/core';
import type { ImportedEntry, Inspection } from '../../../rescue/import-rescue.ts';
import { kindOf } from '../../../rescue/replay.ts';
import { takeFocus } from '../../../shell/take-focus.ts';
import { Card } from '../../../ui/card.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { FileProblems } from './file-problems.tsx';
import { SkippedEntries } from './skipped-entries.tsx';
import { isFinished, type ImportRun } from './use-import.ts';

const ROWS = { application: 'Applications', message: 'Messages', note: 'Notes' };

function ImportCounts({ imported }: { imported: ImportedEntry[] }) {
  const rows = Object.entries(ROWS).map(([kind, label]) => {
    const ofKind = imported.filter(({ entry }) => kindOf(entry) === kind);
    const arrived = ofKind.filter(({ result }) => result === 'arrived').length;
    return (
      <Table.Tr key={kind}>
        <Table.Th scope="row">{label}</Table.Th>
        <Table.Td ta="end">{arrived}</Table.Td>
        <Table.Td ta="end">{ofKind.length - arrived}</Table.Td>
      </Table.Tr>
    );
  });
  return (
    <Table maw="32rem" tabularNums>
      <Table.Thead>
        <Table.Tr>
          <Table.Td />
          <Table.Th scope="col" ta="end">
            Arrived
          </Table.Th>
          <Table.Th scope="col" ta="end">
            Left out
          </Table.Th>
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

export function ImportReport({ inspection, run, onRetry, onBack }: Props) {
  const { imported, total } = run;
  const leftOut = imported.filter((entry) => 'reason' in entry);
  const isDone = isFinished(run);
  const summary =
    leftOut.length > 0
      ? `${leftOut.length} of ${total} did not get in. See below.`
      : 'Everything in these files has arrived, once each. What was erased stays erased.';

  return (
    <Stack ref={takeFocus} tabIndex={-1} style={{ outline: 'none' }}>
      <Card title={isDone ? 'Import finished' : 'Importing…'}>
        <div aria-live="polite">
          <Notice tone={isDone && leftOut.length === 0 ? 'success' : 'accent'}>
            {isDone ? summary : 'Keep this page open.'}
          </Notice>
        </div>
        {!isDone && <Progress aria-label="Entries sent" value={(100 * imported.length) / total} />}
        <ImportCounts imported={imported} />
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
      </Card>
      {leftOut.length > 0 && <SkippedEntries entries={leftOut} />}
    </Stack>
  );
}
