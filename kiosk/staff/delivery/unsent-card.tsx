import { Button, Group, Text } from '@mantine/core';
import { IconLifebuoy } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { loadCorrection, type Correction } from '../../../app/forms/correction.ts';
import { kindAt } from '../../../app/forms/kinds.ts';
import { submitAsNew } from '../../../app/offline/submit.ts';
import { Card } from '../../../app/ui/card.tsx';
import { ConfirmDialog } from '../../../app/ui/confirm-dialog.tsx';
import { ListItem } from '../../../app/ui/list.tsx';
import { useSingleRun } from '../../../app/ui/use-single-run.ts';
import { isWaiting, type Entry } from '../../../sw/outbox/entry.ts';
import { discardEntry } from '../../../sw/outbox/write-outbox.ts';
import { ExpandableList } from '../../layout/expandable-list.tsx';
import { StatusIcon } from '../../layout/status-icon.tsx';
import { describeEntry } from './describe-entry.ts';

interface UnsentCardProps {
  entries: Entry[];
  onRescue: () => void;
  onCorrect: (correction: Correction) => void;
}

export function UnsentCard({ entries, onRescue, onCorrect }: UnsentCardProps) {
  const [discarding, setDiscarding] = useState<Entry>();
  const sendAsNew = useSingleRun(useMutation({ mutationFn: submitAsNew }));
  const correct = useSingleRun(
    useMutation({
      async mutationFn(key: string) {
        const correction = await loadCorrection(key);
        if (correction) onCorrect(correction);
      },
    }),
  );
  const parked = entries.filter((entry) => !isWaiting(entry));
  if (entries.length === 0) return null;

  async function discard({ key, earlierReceipt }: Entry) {
    // Its notes go too, or they would wait for ever for an application that never arrives.
    const notes = earlierReceipt
      ? []
      : entries.filter(({ fields }) => fields.applicationKey === key);
    for (const note of notes) await discardEntry(note.key);
    await discardEntry(key);
  }

  function actionsFor(entry: Entry) {
    const { key, path, refusal, stall } = entry;
    // Editing an entry that only waits for the network risks a second copy, and fixes nothing.
    const needsHelp = refusal ?? stall?.cause === 'too-large-for-proxy';
    if (!needsHelp) return undefined;
    return (
      <Group gap="xs" ml="auto">
        {refusal?.code === 'key-reused' ? (
          <Button size="md" onClick={() => sendAsNew(key)}>
            Send as new
          </Button>
        ) : (
          kindAt(path) && (
            <Button size="md" onClick={() => correct(key)}>
              Correct
            </Button>
          )
        )}
        {refusal && (
          <Button size="md" onClick={() => setDiscarding(entry)}>
            Discard
          </Button>
        )}
      </Group>
    );
  }

  function rowFor(entry: Entry) {
    const { title, details } = describeEntry(entry);
    const icon = entry.refusal ? (
      <StatusIcon status="bad" label="Parked" />
    ) : (
      <StatusIcon status="pending" label="Waiting" />
    );
    const detail = (
      <>
        <p>{details}</p>
        <Text inherit c="var(--text)" fw={500}>
          {(entry.refusal ?? entry.stall)?.message}
        </Text>
      </>
    );
    return (
      <ListItem key={entry.key} icon={icon} title={title} titleAs="h3" detail={detail}>
        {actionsFor(entry)}
      </ListItem>
    );
  }

  return (
    <Card title="Still on this tablet">
      <ExpandableList limit={parked.length + 3}>
        {[...parked, ...entries.filter(isWaiting)].map(rowFor)}
      </ExpandableList>
      <Button leftSection={<IconLifebuoy aria-hidden />} onClick={onRescue}>
        Make a rescue file
      </Button>
      {discarding && (
        <ConfirmDialog
          title="Discard this entry?"
          cancelLabel="Keep it"
          confirmLabel="Discard for good"
          onConfirm={() => discard(discarding)}
          onClose={() => setDiscarding(undefined)}
        >
          <strong>{describeEntry(discarding).title}</strong> will be deleted from this tablet and
          never sent. This cannot be undone.
        </ConfirmDialog>
      )}
    </Card>
  );
}
