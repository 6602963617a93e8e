import { Box, Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import type { KeyboardEvent } from 'react';
import type { History } from '../../../server/contract/desk/inbox-records.ts';
import { newKey } from '../../../sw/new-key.ts';
import { Card } from '../../ui/card.tsx';
import { Form } from '../../ui/form.tsx';
import type { InboxKind } from '../inbox/kinds.ts';
import { Time } from '../parts/time.tsx';
import { SUNKEN, WrittenText } from '../parts/written-text.tsx';
import { useNoteDraft } from './note-drafts.ts';
import { Stars } from './rating.tsx';

interface Props {
  kind: InboxKind;
  id: number;
  notes: History['notes'];
}

export function Notes({ kind, id, notes }: Props) {
  return (
    <Card title="Notes">
      {notes.length > 0 && (
        <Stack component="ol" gap={8} m={0} p={0}>
          {notes.map(({ noteId, author, text, rating, createdAt }) => (
            <Box key={noteId} component="li" display="block" px="sm" py={8} {...SUNKEN}>
              <Group gap={8} fz={13}>
                <strong>{author}</strong>
                {rating && <Stars rating={rating} />}
                <Text span inherit c="dimmed" ms="auto">
                  <Time at={createdAt} isBrief />
                </Text>
              </Group>
              {text && <WrittenText>{text}</WrittenText>}
            </Box>
          ))}
        </Stack>
      )}
      <NoteForm kind={kind} id={id} />
    </Card>
  );
}

function handleKeys({ key, ctrlKey, metaKey, currentTarget }: KeyboardEvent<HTMLTextAreaElement>) {
  if (key === 'Escape') currentTarget.blur();
  if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
}

function NoteForm({ kind, id }: Omit<Props, 'notes'>) {
  const [draft, keepDraft, dropDraft] = useNoteDraft(id);
  const form = useForm({ initialValues: draft ?? { key: '', text: '' } });

  // Each edit gets a new idempotency key, so only a resend of the same text counts as a repeat.
  function edit(text: string) {
    const next = { key: newKey(), text };
    if (text) keepDraft(next);
    else dropDraft();
    form.setValues(next);
  }

  const add = useMutation({
    async mutationFn(note: typeof form.values) {
      if (!note.text.trim()) return;
      await kind.addNote(id, note);
      edit('');
    },
  });

  return (
    <Form form={form} mutation={add}>
      <Textarea
        aria-label="Write a note"
        aria-keyshortcuts="n"
        placeholder="Write a note for the team"
        autosize
        maxRows={12}
        readOnly={add.isPending}
        {...form.getInputProps('text')}
        onChange={(event) => edit(event.currentTarget.value)}
        onKeyDown={handleKeys}
      />
      {form.values.text.trim() && (
        <Button type="submit" size="xs" ml="auto" loading={add.isPending}>
          Add note
        </Button>
      )}
    </Form>
  );
}
