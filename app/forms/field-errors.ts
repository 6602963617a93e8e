import type { FieldErrors } from '../../server/contract/errors.ts';

export const CHECK_THE_FORM = {
  kind: 'error',
  title: 'Please Check the Form',
  message: 'The marked fields need another look.',
} as const;

export function focusFirstError(form: HTMLFormElement | null, errors: FieldErrors): void {
  const controls = [...(form?.querySelectorAll<HTMLElement>('[data-path]') ?? [])];
  controls.find(({ dataset }) => Object.hasOwn(errors, dataset.path ?? ''))?.focus();
}
