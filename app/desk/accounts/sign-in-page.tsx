import { Button, TextInput } from '@mantine/core';
import { signIn } from '../../../server/contract/desk/accounts.ts';
import { call } from '../api.ts';
import { ActionForm, useFormAction } from '../parts/action-form.tsx';
import { Doorway } from './doorway.tsx';
import { PasswordField } from './password-field.tsx';

export function SignInPage({ hasOwner }: { hasOwner: boolean }) {
  const action = useFormAction((field) =>
    call(signIn, { json: { email: field('email'), password: field('password') } }),
  );
  const problems = action.error?.fields;

  if (!hasOwner) {
    return (
      <Doorway title="This desk has no owner yet">
        <p>
          When the server started, it printed a one-time link. Open that link to create the owner’s
          account.
        </p>
        <p>
          For a fresh link, start the server again, or run <code>hirebell user reset</code> on it.
        </p>
      </Doorway>
    );
  }
  return (
    <Doorway title="Sign in to the desk">
      <ActionForm action={action}>
        <TextInput
          name="email"
          label="Email"
          type="email"
          autoComplete="username"
          size="md"
          error={problems?.email}
        />
        <PasswordField error={problems?.password} />
        <Button type="submit" size="md" mt="xs" loading={action.isBusy}>
          Sign in
        </Button>
      </ActionForm>
      <p>
        Locked out? Ask the owner for a link. An owner gets one by running{' '}
        <code>hirebell user reset</code> on the server.
      </p>
    </Doorway>
  );
}
