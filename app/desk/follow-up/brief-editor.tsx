import { Button, Fieldset, Group, Stack, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import type { Brief } from '../../../server/contract/follow-up/brief.ts';
import { saveBrief } from '../../../server/contract/follow-up/staff-operations.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { Card } from '../../ui/card.tsx';
import { Form } from '../../ui/form.tsx';
import { useStaff } from '../use-staff.ts';
import { write } from '../write.ts';
import { QuestionFields } from './question-fields.tsx';
import { Rules } from './rules.tsx';

const splitWords = (typed: string) => typed.split(/[,，、]/).flatMap((word) => word.trim() || []);

export function BriefEditor({ saved }: { saved: Brief }) {
  const { isOwner } = useStaff();
  const form = useForm({ initialValues: { ...saved, cvWords: saved.cvWords.join(', ') } });
  const save = useMutation({
    mutationFn: (brief: typeof form.values) =>
      write(saveBrief, { json: { ...brief, cvWords: splitWords(brief.cvWords) } }),
    onSuccess: () =>
      showToast({ kind: 'success', title: 'Saved', message: 'Calls from now on use this brief.' }),
  });

  return (
    <>
      <Card
        title="The call"
        description={
          isOwner ? 'What the AI recruiter says and asks.' : 'Only an owner can change this.'
        }
      >
        <Form form={form} mutation={save}>
          <Fieldset variant="unstyled" disabled={!isOwner}>
            <Stack>
              <Textarea
                label="Job brief"
                description="The work, the place, the hours and the pay. The AI says nothing about the job that is not here."
                autosize
                minRows={4}
                {...form.getInputProps('jobBrief')}
              />
              <QuestionFields
                questions={form.values.questions}
                errors={form.errors}
                onChange={(questions) => form.setFieldValue('questions', questions)}
              />
              <TextInput
                label="Words that the CV must contain"
                description="Optional. Words or phrases with commas between, such as: forklift, first aid"
                {...form.getInputProps('cvWords')}
              />
              <TextInput
                type="url"
                label="Interview booking link"
                description="Optional. Without one, the invitation asks for a reply with times that suit."
                {...form.getInputProps('interviewUrl')}
              />
            </Stack>
          </Fieldset>
          {isOwner && (
            <Group>
              <Button type="submit" loading={save.isPending}>
                Save brief
              </Button>
            </Group>
          )}
        </Form>
      </Card>
      <Rules brief={saved} />
    </>
  );
}
