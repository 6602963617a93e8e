import { Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconStarFilled } from '@tabler/icons-react';
import { FIELD_LOOK } from '../../../app/forms/fields.tsx';
import { MAX_NOTE_LENGTH } from '../../../server/contract/events/note.ts';
import { BackButton } from '../../layout/back-button.tsx';
import { CardForm } from '../../layout/card-form.tsx';
import { Notice } from '../../layout/notice.tsx';
import { ChoiceGroup } from '../../layout/pills.tsx';
import { Screen, ScreenTitle } from '../../layout/screen.tsx';
import { KIOSK_FIELD } from '../../layout/text-field.tsx';
import type { Note } from './memory.ts';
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

  async function save(values: Note) {
    const problem = await saveNote(key, values);
    if (problem) form.setFieldError('text', problem);
    else onDone();
  }

  return (
    <Screen layout="narrow" corner={<BackButton onClick={onDone} />}>
      <ScreenTitle lead={details}>{title}</ScreenTitle>
      {hasNote && !note && (
        <Notice kind="info" title="What you save here replaces the earlier note and rating." />
      )}
      <CardForm form={form} submitLabel="Save note" onSubmit={save}>
        <ChoiceGroup
          legend="Rating"
          choices={RATINGS}
          value={form.getValues().rating}
          onChange={(rating) => form.setFieldValue('rating', rating)}
        />
        <Textarea
          {...FIELD_LOOK}
          {...KIOSK_FIELD}
          label="Private note"
          description="It goes to the desk with the application."
          rows={4}
          dir="auto"
          maxLength={MAX_NOTE_LENGTH}
          {...form.getInputProps('text')}
        />
      </CardForm>
    </Screen>
  );
}
