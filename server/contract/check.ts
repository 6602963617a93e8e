import * as z from 'zod/mini';
import type { FieldErrors, Problem } from './errors.ts';
import { countCharacters } from './typed-text.ts';

export type Checked<Value> = { ok: true; value: Value } | { ok: false; fields: FieldErrors };

/** Parses `input`, and names every wrong field with its first problem. */
export function check<Schema extends z.core.$ZodType>(
  schema: Schema,
  input: unknown,
): Checked<z.output<Schema>> {
  const result = z.safeParse(schema, input);
  if (result.success) return { ok: true, value: result.data };
  const fields = new Map<string, string>();
  for (const issue of result.error.issues) {
    const name = issue.path.join('.') || 'body';
    if (!fields.has(name)) fields.set(name, issue.message);
  }
  return { ok: false, fields: Object.fromEntries(fields) };
}

/** The code of each wrong field's first problem, in a form of required and checked texts. */
export function problemsIn(schema: z.core.$ZodType, input: unknown): Record<string, Problem> {
  const problems: Record<string, Problem> = {};
  for (const issue of z.safeParse(schema, input).error?.issues ?? []) {
    const params = issue.code === 'custom' ? issue.params : { problem: 'required' };
    problems[issue.path.join('.')] ??= { problem: 'invalid', ...params };
  }
  return problems;
}

/** Text that a person types: tidied, then held to a length. It may be empty. */
export function typedText(label: string, maxLength: number, tidy: (text: string) => string) {
  return z
    .string({
      error: ({ input }) =>
        input == null ? `${label} is required.` : `${label} must be one piece of text.`,
    })
    .check(
      z.overwrite(tidy),
      z.refine((text) => countCharacters(text) <= maxLength, {
        // A function, because the first number to be formatted loads the language's data.
        error: () =>
          `${label} is too long: the limit is ${maxLength.toLocaleString('en')} characters.`,
        params: { problem: 'tooLong', limit: maxLength },
        abort: true,
      }),
    )
    .register(z.globalRegistry, { maxLength });
}

export function requiredText(label: string, maxLength: number, tidy: (text: string) => string) {
  return typedText(label, maxLength, tidy).check(z.minLength(1, `${label} is required.`));
}
