import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import layout from './layout.module.css';
import { useTask } from './use-task.ts';

interface CardFormProps<Values> {
  form: UseFormReturnType<Values>;
  submitLabel: string;
  onSubmit: (values: Values) => Promise<void>;
  children: ReactNode;
}

/** A staff form: one submission at a time, and the focus on the first wrong field. */
export function CardForm<Values>({ form, submitLabel, onSubmit, children }: CardFormProps<Values>) {
  const { busy, run } = useTask();
  return (
    <form
      className={layout.card}
      noValidate
      autoComplete="off"
      onSubmit={form.onSubmit(
        (values) => run(() => onSubmit(values)),
        (errors) => form.getInputNode(Object.keys(errors)[0] ?? '')?.focus(),
      )}
    >
      {children}
      <Button type="submit" variant="primary" large aria-disabled={busy}>
        {submitLabel}
      </Button>
    </form>
  );
}
