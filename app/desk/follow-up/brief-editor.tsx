import { Button, Fieldset, Group, Stack, Textarea, TextInput } from '@mantine/core';
import { useState } from 'react';
import type { Brief } from '../../../server/contract/follow-up/brief.ts';
import { saveBrief } from '../../../server/contract/follow-up/staff-operations.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { call } from '../api.ts';
import { ActionForm, useFormAction } from '../parts/action-form.tsx';
import { Panel } from '../parts/panel.tsx';
import { useStaff } from '../use-staff.ts';
import { QuestionFields } from './question-fields.tsx';
import { Rules } from './rules.tsx';

const splitWords = (typed: string) => typed.split(/[,，、]/).flatMap((word) => word.trim() || []);

export function BriefEditor({ saved }: { saved: Brief }) {
  const { isOwner } = useStaff();
  const [questions, setQuestions] = useState(saved.questions);
  const save = useFormAction(async (field) => {
    await call(saveBrief, {
      json: {
        version: 1,
        jobBrief: field('jobBrief'),
        questions,
        cvWords: splitWords(field('cvWords')),
        interviewUrl: field('interviewUrl'),
      },
    });
    showToast({ kind: 'success', title: 'Saved', message: 'Calls from now on use this brief.' });
  });
  const errors = save.error?.fields ?? {};
  const cvWordsError = Object.entries(errors).find(([name]) => name.startsWith('cvWords'))?.[1];

  return (
    <>
      <Panel
        title="The call"
        description={
          isOwner ? 'What the AI recruiter says and asks.' : 'Only an owner can change this.'
        }
      >
        <ActionForm action={save}>
          <Fieldset variant="unstyled" disabled={!isOwner}>
            <Stack>
              <Textarea
                name="jobBrief"
                label="Job brief"
                description="The work, the place, the hours and the pay. The AI says nothing about the job that is not here."
                autosize
                minRows={4}
                defaultValue={saved.jobBrief}
                error={errors.jobBrief}
              />
              <QuestionFields questions={questions} errors={errors} onChange={setQuestions} />
              <TextInput
                name="cvWords"
                label="Words that the CV must contain"
                description="Optional. Words or phrases with commas between, such as: forklift, first aid"
                defaultValue={saved.cvWords.join(', ')}
                error={cvWordsError}
              />
              <TextInput
                name="interviewUrl"
                type="url"
                label="Interview booking link"
                description="Optional. Without one, the invitation asks for a reply with times that suit."
                defaultValue={saved.interviewUrl}
                error={errors.interviewUrl}
              />
            </Stack>
          </Fieldset>
          {isOwner && (
            <Group>
              <Button type="submit" loading={save.isBusy}>
                Save brief
              </Button>
            </Group>
          )}
        </ActionForm>
      </Panel>
      <Rules brief={saved} />
    </>
  );
}
