import { Button, Textarea } from '@mantine/core';
import { useState, type KeyboardEvent } from 'react';
import type { History } from '../../../server/contract/desk/inbox-records.ts';
import { newKey } from '../../../sw/new-key.ts';
import type { InboxKind } from '../inbox/kinds.ts';
import { ActionForm, useFormAction } from '../parts/action-form.tsx';
import { Panel } from '../parts/panel.tsx';
import { Time } from '../parts/time.tsx';
import { Stars } from './rating.tsx';
import classes from './record.module.css';

interface Props {
  kind: InboxKind;
  id: number;
  notes: History['notes'];
}

export function Notes({ kind, id, notes }: Props) {
  return (
    <Panel title="Notes">
      {notes.length > 0 && (
        <ol className={classes.notes}>
          {notes.map(({ noteId, author, text, rating, createdAt }) => (
            <li key={noteId}>
              <div>
                <strong>{author}</strong>
                {rating && <Stars rating={rating} />}
                <Time at={createdAt} isBrief />
              </div>
              {text && <p dir="auto">{text}</p>}
            </li>
          ))}
        </ol>
      )}
      <NoteForm kind={kind} id={id} />
    </Panel>
  );
}

/** Half-written notes outlast a look at another record and a lapsed session, but not the page. */
const drafts = new Map<number, { key: string; text: string }>();

function handleKeys({ key, ctrlKey, metaKey, currentTarget }: KeyboardEvent<HTMLTextAreaElement>) {
  if (key === 'Escape') currentTarget.blur();
  if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
}

function NoteForm({ kind, id }: Omit<Props, 'notes'>) {
  const [draft, setDraft] = useState(() => drafts.get(id) ?? { key: '', text: '' });

  // A key for each wording: sending again adds nothing, and an edit is never taken for a repeat.
  function write(text: string) {
    const next = { key: newKey(), text };
    drafts.set(id, next);
    setDraft(next);
  }

  const add = useFormAction(async () => {
    if (!draft.text.trim()) return;
    await kind.addNote(id, draft);
    write('');
  });

  return (
    <ActionForm action={add}>
      <Textarea
        aria-label="Write a note"
        aria-keyshortcuts="n"
        placeholder="Write a note for the team"
        autosize
        maxRows={12}
        readOnly={add.isBusy}
        value={draft.text}
        error={add.error?.fields.text}
        onChange={(event) => write(event.currentTarget.value)}
        onKeyDown={handleKeys}
      />
      {draft.text.trim() && (
        <Button type="submit" size="xs" ml="auto" loading={add.isBusy}>
          Add note
        </Button>
      )}
    </ActionForm>
  );
}
