import { useForm } from '@mantine/form';
import { useRef, type SyntheticEvent } from 'react';
import { check } from '../../server/contract/check.ts';
import type { FieldErrors } from '../../server/contract/errors.ts';
import { messageFieldsSchema } from '../../server/contract/submissions.ts';
import { clearToasts, showToast } from '../shell/toasts/show-toast.tsx';
import { textOf, type Content } from './correction.ts';
import { CHECK_THE_FORM, markErrors } from './field-errors.ts';
import { MESSAGE } from './kinds.ts';
import { useSubmission, type SubmissionOptions } from './use-submission.ts';

interface Options extends SubmissionOptions {
  /** Asked once the form is valid, before it is saved. False returns to the form. */
  confirm?: () => Promise<boolean>;
}

const ALL_FIELDS_REQUIRED = {
  kind: 'error',
  title: 'All Fields Required',
  message: 'Please fill in all fields before submitting.',
} as const;

/** The message form's values, validation and submission, with no layout. */
export function useMessageForm(options: Options) {
  const { correcting, confirm } = options;
  const element = useRef<HTMLFormElement>(null);
  const form = useForm({
    initialValues: {
      name: textOf(correcting, 'name'),
      email: textOf(correcting, 'email'),
      message: textOf(correcting, 'message'),
    },
    initialErrors: correcting?.entry.refusal?.fields,
    onValuesChange: clearToasts,
  });
  const showErrors = (errors: FieldErrors) => markErrors(form, element.current, errors);
  const { run, ...submission } = useSubmission(MESSAGE, options, showErrors);

  async function prepare(): Promise<Content | undefined> {
    const values = form.getValues();
    const checked = check(messageFieldsSchema, values);
    showErrors(checked.ok ? {} : checked.fields);
    if (checked.ok) return confirm && !(await confirm()) ? undefined : { fields: checked.value };
    const hasEmptyField = Object.values(values).some((value) => value.trim() === '');
    showToast(hasEmptyField ? ALL_FIELDS_REQUIRED : CHECK_THE_FORM);
    return undefined;
  }

  function onSubmit(event: SyntheticEvent) {
    event.preventDefault();
    void run(prepare);
  }

  return { ...submission, form, formProps: { ref: element, noValidate: true, onSubmit } };
}
