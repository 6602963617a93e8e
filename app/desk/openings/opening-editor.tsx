import { Checkbox, Stack, Textarea, TextInput } from '@mantine/core';
import type { KeyboardEvent, ReactNode } from 'react';
import { Card } from '../../ui/card.tsx';
import { EditorForm } from '../parts/editor-form.tsx';
import { useEditor, type EditorOptions } from '../parts/use-editor.ts';
import {
  openingDraftSchema,
  problemsWithOpening,
  toOpeningFields,
  type OpeningDraft,
} from './opening-draft.ts';
import classes from './openings.module.css';
import { Preview } from './preview.tsx';
import { QuestionList } from './questions/question-list.tsx';
import { BookingLinkField, CountryField, CvWordsField } from './shared-fields.tsx';
import { OpeningTranslations } from './translations.tsx';

type Props = Omit<EditorOptions<OpeningDraft>, 'schema' | 'validate'> & {
  saveLabel: string;
  savedText?: ReactNode;
};

/** Saving publishes, so Enter in a half-written question must not do it. */
function ignoreEnter(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

export function OpeningEditor({ saveLabel, savedText, ...options }: Props) {
  const editor = useEditor({
    ...options,
    schema: openingDraftSchema,
    validate: problemsWithOpening,
  });
  const { values, form, field, edit } = editor;
  return (
    <div className={classes.columns}>
      <EditorForm editor={editor} saveLabel={saveLabel} savedText={savedText}>
        <Stack onKeyDown={ignoreEnter}>
          <Card title="The position">
            <TextInput label="Title" dir="auto" {...field('title')} />
            <div className={classes.fields}>
              <TextInput label="Place" dir="auto" {...field('location')} />
              <TextInput label="Pay" dir="auto" {...field('pay')} />
            </div>
            <Textarea
              label="Description"
              description="The work and the hours. It is also the brief that screening begins with."
              autosize
              minRows={4}
              dir="auto"
              {...field('description')}
            />
            <OpeningTranslations opening={values} onChange={edit} />
            <CountryField none="The server’s default" {...field('country')} />
            <Checkbox
              label="A CV is needed"
              checked={values.cvRequired}
              onChange={(event) => edit({ cvRequired: event.currentTarget.checked })}
            />
          </Card>
          <Card
            title="Questions"
            description="Keep the form short. Screening asks the rest afterwards, by phone or in writing."
          >
            <QuestionList
              questions={values.questions}
              errors={form.errors}
              onChange={(questions) => edit({ questions })}
            />
          </Card>
          <Card
            title="The next step"
            description="Whoever passes every rule is invited to an interview. No rule rejects anyone."
          >
            <CvWordsField {...field('cvWords')} />
            <BookingLinkField {...field('interviewUrl')} />
          </Card>
        </Stack>
      </EditorForm>
      <Preview opening={toOpeningFields(values)} />
    </div>
  );
}
