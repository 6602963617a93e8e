import { Stack, Textarea } from '@mantine/core';
import * as z from 'zod/mini';
import type { Brief } from '../../../../server/contract/follow-up/brief.ts';
import { getBrief, saveBrief } from '../../../../server/contract/follow-up/staff-operations.ts';
import { Card } from '../../../ui/card.tsx';
import { EditorForm } from '../../parts/editor-form.tsx';
import { useEditor } from '../../parts/use-editor.ts';
import { write } from '../../write.ts';
import { joinWords, splitWords } from '../cv-words.ts';
import { BookingLinkField, CvWordsField } from '../shared-fields.tsx';
import { BriefText } from './brief-text.tsx';
import { QuestionFields } from './question-fields.tsx';

const typedSchema = z.object({
  jobBrief: z.string(),
  questions: z.array(
    z.object({ text: z.string(), requiredAnswer: z.nullable(z.enum(['yes', 'no'])) }),
  ),
  cvWords: z.string(),
  interviewUrl: z.string(),
});

export function BriefEditor({ saved }: { saved: Brief & { revision: string } }) {
  const { revision, version, ...brief } = saved;
  const editor = useEditor({
    source: getBrief.path,
    schema: typedSchema,
    saved: { ...brief, cvWords: joinWords(brief.cvWords) },
    revision,
    save: (typed, basedOn) =>
      write(saveBrief, {
        json: { ...typed, cvWords: splitWords(typed.cvWords), version, basedOn },
      }),
    savedMessage: 'Screenings that are still to be answered use this brief.',
  });
  const { values, form, field } = editor;

  return (
    <Card
      title="The screening"
      description="What an applicant who chose no opening is told and asked, in writing or on a call."
    >
      <EditorForm editor={editor} saveLabel="Save brief" savedText={<BriefText brief={saved} />}>
        <Stack>
          <Textarea
            label="Job brief"
            description="The work, the place, the hours and the pay. It is shown before the written questions, and a call says nothing about the job that is not here."
            autosize
            minRows={4}
            {...field('jobBrief')}
          />
          <QuestionFields
            questions={values.questions}
            errors={form.errors}
            onChange={(questions) => editor.edit({ questions })}
          />
          <CvWordsField {...field('cvWords')} />
          <BookingLinkField {...field('interviewUrl')} />
        </Stack>
      </EditorForm>
    </Card>
  );
}
