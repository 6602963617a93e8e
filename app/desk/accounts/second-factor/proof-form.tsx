import { Button } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { Form } from '../../../ui/form.tsx';
import { PasswordField } from '../password-field.tsx';
import { CodeField } from './code-field.tsx';
import { takeFocus } from './take-focus.ts';

interface Props {
  needsCode: boolean;
  button: string;
  onProof: (proof: { password: string; code: string }) => Promise<unknown>;
}

/** Asks again for what signing in takes, before the second factor is changed. */
export function ProofForm({ needsCode, button, onProof }: Props) {
  const form = useForm({ initialValues: { password: '', code: '' } });
  const send = useMutation({ mutationFn: (proof: typeof form.values) => onProof(proof) });
  return (
    <Form form={form} mutation={send}>
      <PasswordField
        label="Your password"
        data-autofocus
        ref={takeFocus}
        {...form.getInputProps('password')}
      />
      {needsCode && <CodeField {...form.getInputProps('code')} />}
      <Button type="submit" size="md" mt="xs" loading={send.isPending}>
        {button}
      </Button>
    </Form>
  );
}
