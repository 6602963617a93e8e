import { Button } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { changePassword } from '../../../server/contract/desk/accounts.ts';
import { request } from '../../api/request.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { PasswordField } from './password-field.tsx';

export function PasswordDialog({ onClose }: { onClose: () => void }) {
  const form = useForm({ initialValues: { currentPassword: '', password: '' } });
  const save = useMutation({
    mutationFn: (values: typeof form.values) =>
      request(changePassword, { json: { ...values, refuseWeak: true } }),
    onSuccess() {
      showToast({
        kind: 'success',
        title: 'Password changed',
        message: 'You are signed out everywhere else.',
      });
      onClose();
    },
  });

  return (
    <Dialog title="Change your password" onClose={onClose}>
      <Form form={form} mutation={save}>
        <PasswordField
          name="currentPassword"
          label="Current password"
          {...form.getInputProps('currentPassword')}
          data-autofocus
        />
        <PasswordField isNew label="New password" {...form.getInputProps('password')} />
        <Button type="submit" mt="xs" loading={save.isPending}>
          Save
        </Button>
      </Form>
    </Dialog>
  );
}
