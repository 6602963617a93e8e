import { Button, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { signIn } from '../../../server/contract/desk/accounts.ts';
import { RequestError } from '../../api/request.ts';
import { Form } from '../../ui/form.tsx';
import { write } from '../write.ts';
import { PasswordField } from './password-field.tsx';
import { CodeField } from './second-factor/code-field.tsx';
import { takeFocus } from './second-factor/take-focus.ts';
import { SignInLayout } from './sign-in-layout.tsx';

export function SignInPage({ hasOwner }: { hasOwner: boolean }) {
  const form = useForm({ initialValues: { email: '', password: '', code: '' } });
  const [needsCode, setNeedsCode] = useState(false);
  const submit = useMutation({
    async mutationFn(json: typeof form.values) {
      try {
        await write(signIn, { json });
      } catch (error) {
        const isAsked = error instanceof RequestError && error.code === 'code-required';
        if (!isAsked || needsCode) throw error;
        setNeedsCode(true);
      }
    },
  });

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
        {needsCode && <CodeField ref={takeFocus} {...form.getInputProps('code')} />}
        <Button type="submit" size="md" mt="xs" loading={submit.isPending}>
          Sign in
        </Button>
      </Form>
      {needsCode ? (
        <p>
          Lost your phone and your recovery codes? Ask the owner to reset your second factor. An
          owner runs <code>hirebell user reset-second-factor</code> on the server.
        </p>
      ) : (
        <p>
          Locked out? Ask the owner for a link. An owner gets one by running{' '}
          <code>hirebell user reset</code> on the server.
        </p>
      )}
    </SignInLayout>
  );
}
