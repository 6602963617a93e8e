import { Button, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { signIn } from '../../../server/contract/desk/accounts.ts';
import { Form } from '../../ui/form.tsx';
import { write } from '../write.ts';
import { PasswordField } from './password-field.tsx';
import { SignInLayout } from './sign-in-layout.tsx';

export function SignInPage({ hasOwner }: { hasOwner: boolean }) {
  const form = useForm({ initialValues: { email: '', password: '' } });
  const submit = useMutation({ mutationFn: (json: typeof form.values) => write(signIn, { json }) });

  if (!hasOwner) {
    return (
      <SignInLayout title="This desk has no owner yet">
        <p>
          When the server started, it printed a one-time link. Open that link to create the owner’s
          account.
        </p>
        <p>
          For a fresh link, start the server again, or run <code>hirebell user reset</code> on it.
        </p>
      </SignInLayout>
    );
  }
  return (
    <SignInLayout title="Sign in to the desk">
      <Form form={form} mutation={submit}>
        <TextInput
          name="email"
          label="Email"
          type="email"
          autoComplete="username"
          size="md"
          {...form.getInputProps('email')}
        />
        <PasswordField {...form.getInputProps('password')} />
        <Button type="submit" size="md" mt="xs" loading={submit.isPending}>
          Sign in
        </Button>
      </Form>
      <p>
        Locked out? Ask the owner for a link. An owner gets one by running{' '}
        <code>hirebell user reset</code> on the server.
      </p>
    </SignInLayout>
  );
}
