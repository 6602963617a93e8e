import { useForm } from '@mantine/form';
import { check } from '../../server/contract/check.ts';
import { messageFieldsSchema } from '../../server/contract/submissions.ts';
import { clearToasts, showToast } from '../shell/toasts/show-toast.tsx';
import { textOf } from './correction.ts';
import { CHECK_THE_FORM } from './field-errors.ts';
import { MESSAGE } from './kinds.ts';
import { useSubmission, type SubmissionOptions } from './use-submission.ts';

const ALL_FIELDS_REQUIRED = {
  kind: 'error',
  title: 'All Fields Required',
  message: 'Please fill in all fields before submitting.',
} as const;

/** The message form's values, validation and submission, with no layout. */
export function useMessageForm(options: SubmissionOptions) {
  const { correcting, restored } = options;
  const blank = {
    name: textOf(correcting, 'name'),
    email: textOf(correcting, 'email'),
    message: textOf(correcting, 'message'),
  };
  const form = useForm<typeof blank>({
    initialValues: { ...blank, ...restored?.values },
    initialErrors: correcting?.entry.refusal?.fields,
    onValuesChange: clearToasts,
  });

  const submission = useSubmission(MESSAGE, options, form, (showErrors) => {
    const values = form.getValues();
    const checked = check(messageFieldsSchema, values);
    showErrors(checked.ok ? {} : checked.fields);
    if (checked.ok) return { fields: checked.value };
    const hasEmptyField = [values.name, values.email, values.message].some((text) => !text.trim());
    showToast(hasEmptyField ? ALL_FIELDS_REQUIRED : CHECK_THE_FORM);
    return undefined;
  });

  return { ...submission, form, blank };
}
