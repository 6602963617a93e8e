import { Stack } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { useAction, type Action } from '../use-action.ts';
import { Notice } from './notice.tsx';

/** A reader of the form's named fields. */
type Submitted = [field: (name: string) => string];

export const useFormAction = useAction<Submitted>;

interface Props {
  action: Action<Submitted>;
  children: ReactNode;
}

/** The server judges the fields. Show its word on each as `action.error?.fields[name]`. */
export function ActionForm({ action: { run, isBusy, error }, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (error) form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [error]);

  return (
    <form
      ref={form}
      method="post"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (isBusy) return;
        const values = new FormData(event.currentTarget);
        run((name) => {
          const value = values.get(name);
          return typeof value === 'string' ? value : '';
        });
      }}
    >
      <Stack gap="sm">
        {error && Object.keys(error.fields).length === 0 && (
          <Notice tone="danger">{error.message}</Notice>
        )}
        {children}
      </Stack>
    </form>
  );
}
