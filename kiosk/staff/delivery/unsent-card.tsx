import { IconLifebuoy } from '@tabler/icons-react';
import { useState } from 'react';
import { loadCorrection, type Correction } from '../../../app/forms/correction.ts';
import { kindAt } from '../../../app/forms/kinds.ts';
import { submitAsNew } from '../../../app/offline/submit.ts';
import { isWaiting, type Entry } from '../../../sw/outbox/entry.ts';
import { discardEntry } from '../../../sw/outbox/write-outbox.ts';
import { Button } from '../../layout/button.tsx';
import { Card } from '../../layout/card.tsx';
import { Dialog } from '../../layout/dialog.tsx';
import { Mark, Row, Rows } from '../../layout/rows.tsx';
import { useTask } from '../../layout/use-task.ts';
import { describeEntry } from './describe-entry.ts';

interface UnsentCardProps {
  entries: Entry[];
  onRescue: () => void;
  onCorrect: (correction: Correction) => void;
}

export function UnsentCard({ entries, onRescue, onCorrect }: UnsentCardProps) {
  const { run } = useTask();
  const [doomed, setDoomed] = useState<Entry>();
  const parked = entries.filter((entry) => !isWaiting(entry));
  if (entries.length === 0) return null;

  async function correct(key: string) {
    const correction = await loadCorrection(key);
    if (correction) onCorrect(correction);
  }

  async function discard({ key, earlierReceipt }: Entry) {
    // A note on an application that will never arrive could wait here for ever.
    const notes = earlierReceipt
      ? []
      : entries.filter(({ fields }) => fields.applicationKey === key);
    for (const note of notes) await discardEntry(note.key);
    await discardEntry(key);
    setDoomed(undefined);
  }

  function actionsFor(entry: Entry) {
    const { key, path, refusal, stall } = entry;
    // Editing an entry that only waits for the network risks a second copy, and mends nothing.
    const needsHelp = refusal ?? stall?.cause === 'too-large-for-proxy';
    if (!needsHelp) return undefined;
    return (
      <>
        {refusal?.code === 'key-reused' ? (
          <Button onClick={() => run(() => submitAsNew(key))}>Send as new</Button>
        ) : (
          kindAt(path) && <Button onClick={() => run(() => correct(key))}>Correct</Button>
        )}
        {refusal && <Button onClick={() => setDoomed(entry)}>Discard</Button>}
      </>
    );
  }

  return (
    <Card title="Still on this tablet">
      <Rows limit={parked.length + 3}>
        {[...parked, ...entries.filter(isWaiting)].map((entry) => {
          const { title, details } = describeEntry(entry);
          const mark = entry.refusal ? (
            <Mark tone="bad" label="Parked" />
          ) : (
            <Mark tone="pending" label="Waiting" />
          );
          return (
            <Row key={entry.key} mark={mark} title={title} actions={actionsFor(entry)}>
              <p>{details}</p>
              <strong>{(entry.refusal ?? entry.stall)?.message}</strong>
            </Row>
          );
        })}
      </Rows>
      <Button icon={IconLifebuoy} onClick={onRescue}>
        Make a rescue file
      </Button>
      {doomed && (
        <Dialog title="Discard this entry?" onDismiss={() => setDoomed(undefined)}>
          <p>
            <strong>{describeEntry(doomed).title}</strong> will be deleted from this tablet and
            never sent. This cannot be undone.
          </p>
          <Button variant="primary" onClick={() => setDoomed(undefined)}>
            Keep it
          </Button>
          <Button onClick={() => run(() => discard(doomed))}>Discard for good</Button>
        </Dialog>
      )}
    </Card>
  );
}
