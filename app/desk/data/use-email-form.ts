import { useForm } from '@mantine/form';
import { check } from '../../../server/contract/check.ts';
import { emailSchema } from '../../../server/contract/submissions.ts';

export function useEmailForm() {
  return useForm({
    initialValues: { email: '' },
    validate: {
      email(typed) {
        const checked = check(emailSchema, typed);
        return checked.ok ? null : checked.fields.body;
      },
    },
  });
}
