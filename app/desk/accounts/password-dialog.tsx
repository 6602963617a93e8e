import { Button } from '@mantine/core';
import { changePassword } from '../../../server/contract/desk/accounts.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { send } from '../api.ts';
import { ActionForm, useFormAction } from '../parts/action-form.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { PasswordField } from './password-field.tsx';

export function PasswordDialog({ onClose }: { onClose: () => void }) {
  const action = useFormAction(async (field) => {
    const json = { currentPassword: field('currentPassword'), password: field('password') };
    await send(changePassword, { json });
    showToast({
      kind: 'success',
      title: 'Password changed',
      message: 'You are signed out everywhere else.',
    });
    onClose();
  });
  const problems = action.error?.fields;

  return (
    <Dialog title="Change your password" onClose={onClose}>
      <ActionForm action={action}>
        <PasswordField
          name="currentPassword"
          label="Current password"
          error={problems?.currentPassword}
          data-autofocus
        />
        <PasswordField isNew label="New password" error={problems?.password} />
        <Button type="submit" mt="xs" loading={action.isBusy}>
          Save
        </Button>
      </ActionForm>
    </Dialog>
  );
}
