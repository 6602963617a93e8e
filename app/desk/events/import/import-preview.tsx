import { Button, Group, NativeSelect, Stack } from '@mantine/core';
import { useState } from 'react';
import { listEvents } from '../../../../server/contract/events/desk-events.ts';
import type { RescuedEntry } from '../../../rescue/format.ts';
import type { Inspection } from '../../../rescue/import-rescue.ts';
import { kindOf } from '../../../rescue/replay.ts';
import { takeFocus } from '../../../shell/take-focus.ts';
import { Card } from '../../../ui/card.tsx';
import { Facts } from '../../parts/facts.tsx';
import { useOperation } from '../../use-operation.ts';
import { FileProblems } from './file-problems.tsx';

interface Props {
  inspection: Inspection;
  onImport: (eventId?: number) => void;
  onBack: () => void;
}

const hasNoEvent = (entry: RescuedEntry) => kindOf(entry) !== 'note' && !entry.fields.eventId;

export function ImportPreview({ inspection, onImport, onBack }: Props) {
  const events = useOperation(listEvents).data?.items ?? [];
  const [eventId, setEventId] = useState('');
  const manifests = inspection.parts.map(({ manifest }) => manifest);
  const entries = manifests.flatMap((manifest) => manifest.entries);
  const count = (kind: string) => entries.filter((entry) => kindOf(entry) === kind).length;
  const withoutEvent = entries.filter(hasNoEvent).length;

  return (
    <Stack ref={takeFocus} tabIndex={-1} style={{ outline: 'none' }}>
      <Card title="Ready to import">
        <Facts
          facts={[
            ['Tablet', [...new Set(manifests.map(({ tabletName }) => tabletName))].join(', ')],
            ['Parts', manifests.map(({ part, parts }) => `${part} of ${parts}`).join(', ')],
            ['Applications', count('application')],
            ['Messages', count('message')],
            ['Notes', count('note')],
          ]}
        />
        <FileProblems inspection={inspection} />
        {withoutEvent > 0 && events.length > 0 && (
          <NativeSelect
            maw="32rem"
            label="File under"
            description={`The tablet had no event for ${withoutEvent} of these.`}
            data={[
              { value: '', label: 'The tablet’s event, once it is paired' },
              ...events.map((event) => ({ value: String(event.eventId), label: event.name })),
            ]}
            value={eventId}
            onChange={(event) => setEventId(event.currentTarget.value)}
          />
        )}
        <Group gap="xs">
          <Button onClick={() => onImport(Number(eventId) || undefined)}>Import</Button>
          <Button variant="default" onClick={onBack}>
            Choose other files
          </Button>
        </Group>
      </Card>
    </Stack>
  );
}
