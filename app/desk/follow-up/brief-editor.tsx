import { Stack, Textarea, TextInput } from '@mantine/core';
import type { ChangeEvent } from 'react';
import * as z from 'zod/mini';
import type { Brief } from '../../../server/contract/follow-up/brief.ts';
import { getBrief, saveBrief } from '../../../server/contract/follow-up/staff-operations.ts';
import { Card } from '../../ui/card.tsx';
import { write } from '../write.ts';
import { BriefText } from './brief-text.tsx';
import { EditorForm } from './editor-form.tsx';
import { QuestionFields } from './question-fields.tsx';
import { useEditor } from './use-editor.ts';

const typedSchema = z.object({
  jobBrief: z.string(),
  questions: z.array(
    z.object({ text: z.string(), requiredAnswer: z.nullable(z.enum(['yes', 'no'])) }),
  ),
  cvWords: z.string(),
  interviewUrl: z.string(),
});

const splitWords = (typed: string) => typed.split(/[,，、]/).flatMap((word) => word.trim() || []);

export function BriefEditor({ saved }: { saved: Brief & { revision: string } }) {
  const { revision, version, ...brief } = saved;
  const editor = useEditor({
    source: getBrief,
    schema: typedSchema,
    saved: { ...brief, cvWords: brief.cvWords.join(', ') },
    revision,
    save: (typed, basedOn) =>
      write(saveBrief, {
        json: { ...typed, cvWords: splitWords(typed.cvWords), version, basedOn },
      }),
    savedMessage: 'Calls from now on use this brief.',
  });
  const { values, form } = editor;
  const field = (name: 'jobBrief' | 'cvWords' | 'interviewUrl') => ({
    ...form.getInputProps(name),
    value: values[name],
    onChange: (event: ChangeEvent<{ value: string }>) =>
      editor.edit({ [name]: event.currentTarget.value }),
  });

  return (
    <Card title="The call" description="What the AI recruiter says and asks.">
      <EditorForm editor={editor} saveLabel="Save brief" savedText={<BriefText brief={saved} />}>
        <Stack>
          <Textarea
            label="Job brief"
            description="The work, the place, the hours and the pay. The AI says nothing about the job that is not here."
            autosize
            minRows={4}
            {...field('jobBrief')}
          />
          <QuestionFields
            questions={values.questions}
            errors={form.errors}
            onChange={(questions) => editor.edit({ questions })}
          />
          <TextInput
            label="Words that the CV must contain"
            description="Optional. Words or phrases with commas between, such as: forklift, first aid"
            {...field('cvWords')}
          />
          <TextInput
            type="url"
            label="Interview booking link"
            description="Optional. Without one, the invitation asks for a reply with times that suit."
            {...field('interviewUrl')}
          />
        </Stack>
      </EditorForm>
    </Card>
  );
}
