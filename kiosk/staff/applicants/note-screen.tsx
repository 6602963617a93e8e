import { Button, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconStarFilled } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { Card } from '../../../app/ui/card.tsx';
import { Form } from '../../../app/ui/form.tsx';
import { Notice } from '../../../app/ui/notice.tsx';
import { MAX_NOTE_LENGTH } from '../../../server/contract/events/note.ts';
import { BackButton } from '../../layout/back-button.tsx';
import { RadioChips } from '../../layout/chips.tsx';
import { Screen, ScreenTitle } from '../../layout/screen.tsx';
import type { Note } from './applicant-cache.ts';
import type { RecentApplicant } from './recent-applicants.ts';
import { saveNote } from './save-note.ts';

const RATINGS = [1, 2, 3, 4, 5].map((value) => ({
  value,
  label: (
    <>
      {value} <IconStarFilled size="0.9em" aria-hidden />
      <span className="visually-hidden">of 5</span>
    </>
  ),
}));

export function NoteScreen({
  applicant,
  onDone,
}: {
  applicant: RecentApplicant;
  onDone: () => void;
}) {
  const { key, title, details, hasNote, note } = applicant;
  const form = useForm<Note>({
    initialValues: note ?? { text: '' },
    validate: {
      text: (text, { rating }) => (text.trim() || rating ? null : 'Give a rating, a note or both.'),
    },
  });

  const save = useMutation({
    async mutationFn(values: Note) {
      const problem = await saveNote(key, values);
      if (problem) form.setFieldError('text', problem);
      else onDone();
    },
  });

  return (
    <Screen layout="narrow" corner={<BackButton onClick={onDone} />}>
      <ScreenTitle lead={details}>{title}</ScreenTitle>
      {hasNote && !note && (
        <Notice title="What you save here replaces the earlier note and rating." />
      )}
      <Card>
        <Form form={form} mutation={save} autoComplete="off">
          <RadioChips
            legend="Rating"
            choices={RATINGS}
            value={form.getValues().rating}
            onChange={(rating) => form.setFieldValue('rating', rating)}
          />
          <Textarea
            label="Private note"
            description="It goes to the desk with the application."
            rows={4}
            dir="auto"
            maxLength={MAX_NOTE_LENGTH}
            {...form.getInputProps('text')}
          />
          <Button type="submit" variant="filled" size="xl" mt="xs" aria-disabled={save.isPending}>
            Save note
          </Button>
        </Form>
      </Card>
    </Screen>
  );
}
