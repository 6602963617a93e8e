import { useForm } from '@mantine/form';
import { check } from '../../server/contract/check.ts';
import { messageFieldsSchema } from '../../server/contract/submissions.ts';
import { useMessages } from '../language/messages.ts';
import { wordProblems, wordRefusedFields } from '../language/word-errors.ts';
import { clearToasts, showToast } from '../shell/toasts/show-toast.tsx';
import { textOf } from './correction.ts';
import { MESSAGE } from './kinds.ts';
import { useSubmission, type SubmissionOptions } from './use-submission.ts';

/** The message form's values, validation and submission, with no layout. */
export function useMessageForm(options: SubmissionOptions) {
  const messages = useMessages();
  const { toasts } = messages;
  const { correcting, restored } = options;
  const blank = {
    name: textOf(correcting, 'name'),
    email: textOf(correcting, 'email'),
    message: textOf(correcting, 'message'),
  };
  const form = useForm<typeof blank>({
    initialValues: { ...blank, ...restored?.values },
    initialErrors: wordRefusedFields(correcting?.entry.refusal, messages),
    onValuesChange: clearToasts,
  });

  const submission = useSubmission(MESSAGE, options, form, (showErrors) => {
    const values = form.getValues();
    const checked = check(messageFieldsSchema, values);
    showErrors(checked.ok ? {} : wordProblems(messageFieldsSchema, values, messages));
    if (checked.ok) return { fields: checked.value };
    const hasEmptyField = [values.name, values.email, values.message].some((text) => !text.trim());
    showToast({ kind: 'error', ...(hasEmptyField ? toasts.allRequired : toasts.checkForm) });
    return undefined;
  });

  return { ...submission, form, blank };
}
