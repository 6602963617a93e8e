import '@mantine/core/styles/Stack.layer.css';
import { Stack } from '@mantine/core';
import type { FormErrors, UseFormReturnType } from '@mantine/form';
import type { UseMutationResult } from '@tanstack/react-query';
import { useRef, type ReactNode } from 'react';
import type { FieldErrors } from '../../server/contract/errors.ts';
import { RequestError } from '../api/request.ts';
import { markErrors } from '../forms/field-errors.ts';
import { Notice } from './notice.tsx';
import { useSingleRun } from './use-single-run.ts';

interface FormProps<Values, Result> {
  form: UseFormReturnType<Values>;
  /** Gets the form's values, once they pass its own validation. */
  mutation: UseMutationResult<Result, Error, Values>;
  autoComplete?: 'off';
  /** Fields with `form.getInputProps(…)`, and a submit button. */
  children: ReactNode;
}

/** A refusal that names no field of the form, and so has to stand above it. */
function generalMessage(error: Error | null, values: object): string | undefined {
  if (!(error instanceof RequestError)) return undefined;
  const paths = Object.keys(error.fields);
  if (paths.some((path) => Object.hasOwn(values, path.split('.')[0] ?? ''))) return undefined;
  return Object.values(error.fields)[0] ?? error.message;
}

/** A list that is typed into one text box shows there the first problem of any of its items. */
function byControl(errors: FormErrors, values: object): FieldErrors {
  const entries = Object.entries(errors).map(([path, problem]) => {
    const name = path.split('.')[0] ?? path;
    return [typeof Reflect.get(values, name) === 'string' ? name : path, problem] as const;
  });
  return Object.fromEntries(entries.reverse()) as FieldErrors;
}

/** Submits one at a time, marks the fields that were refused, and focuses the first. */
export function Form<Values extends object, Result>(props: FormProps<Values, Result>) {
  const { form, mutation, autoComplete, children } = props;
  const element = useRef<HTMLFormElement>(null);
  const run = useSingleRun(mutation);
  const message = generalMessage(mutation.error, form.getValues());

  const mark = (errors: FormErrors) =>
    markErrors(form, element.current, byControl(errors, form.getValues()));

  // The query client reports any other error.
  const submit = (values: Values) =>
    run(values, (error) => error instanceof RequestError && mark(error.fields));

  return (
    <form
      ref={element}
      method="post"
      noValidate
      autoComplete={autoComplete}
      onSubmit={(event) => form.onSubmit(submit, mark)(event)}
    >
      <Stack gap="sm">
        {message && <Notice tone="danger">{message}</Notice>}
        {children}
      </Stack>
    </form>
  );
}
