import type { FormErrors } from '@mantine/form';
import type { FieldErrors } from '../../server/contract/errors.ts';

/** Shows these errors in place of any others, and moves the focus to the first. */
export function markErrors(
  form: { errors: FormErrors; setErrors: (errors: FormErrors) => void },
  element: HTMLFormElement | null,
  errors: FieldErrors,
): void {
  if (Object.keys({ ...form.errors, ...errors }).length === 0) return;
  form.setErrors(errors);
  const controls = [...(element?.querySelectorAll<HTMLElement>('[data-path]') ?? [])];
  const first = controls.find(({ dataset }) => Object.hasOwn(errors, dataset.path ?? ''));
  first?.focus();
  // Focusing alone ignores the scroll margin that keeps the field clear of a toast.
  first?.scrollIntoView({ block: 'nearest' });
}
