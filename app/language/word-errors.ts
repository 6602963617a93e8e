import type * as z from 'zod/mini';
import { problemsIn } from '../../server/contract/check.ts';
import { extensionOf, type CvRefusal } from '../../server/contract/cv/check-cv.ts';
import type { FieldErrors, Problem } from '../../server/contract/errors.ts';
import { formatSize } from '../../server/contract/format-size.ts';
import { MAX_CV_BYTES } from '../../server/contract/limits.ts';
import type { Messages } from '../../server/contract/messages/types.ts';
import type { Refusal, Stall } from '../../sw/outbox/entry.ts';
import type { Cause } from '../../sw/outbox/judge.ts';

const lookUp = (texts: Record<string, string>, code: string) =>
  Object.hasOwn(texts, code) ? texts[code] : undefined;

function wordProblem(name: string, { problem, limit = 0 }: Problem, { errors, forms }: Messages) {
  const values = { field: lookUp(forms.labels, name) ?? name, limit };
  if (problem === 'required' || problem === 'tooLong' || problem === 'fewDigits') {
    return errors[problem](values);
  }
  return problem === 'notEmail' || problem === 'notLinkedin' ? errors[problem] : errors.checkField;
}

/** What `check` finds in a form: each wrong field's first problem, in the reader's language. */
export function wordProblems(
  schema: z.core.$ZodType,
  input: unknown,
  messages: Messages,
): FieldErrors {
  const problems = Object.entries(problemsIn(schema, input));
  return Object.fromEntries(
    problems.map(([name, one]) => [name, wordProblem(name, one, messages)]),
  );
}

export function wordCvRefusal({ problem }: CvRefusal, name: string, { cv, locale }: Messages) {
  if (problem === 'tooLarge') return cv.tooLarge({ size: formatSize(MAX_CV_BYTES, locale) });
  if (problem === 'wrongContent') return cv.wrongContent({ extension: extensionOf(name) ?? '' });
  return cv[problem];
}

/** The server's own English is the more exact, and is all there is for a code unknown here. */
export function wordRefusal(refusal: Pick<Refusal, 'code' | 'message'>, messages: Messages) {
  const worded = messages.locale !== 'en' && lookUp(messages.errors.refusals, refusal.code);
  return worded || refusal.message;
}

/** A refusal that 0.1.0 stored has no `problems`, so outside English its fields are only marked. */
export function wordRefusedFields(refusal: Refusal | undefined, messages: Messages) {
  if (!refusal?.fields || messages.locale === 'en') return refusal?.fields;
  const word = (name: string) => {
    const problem = refusal.problems?.[name] ?? { problem: 'invalid' };
    return name === 'cv' ? messages.cv.pleaseReplace : wordProblem(name, problem, messages);
  };
  return Object.fromEntries(Object.keys(refusal.fields).map((name) => [name, word(name)]));
}

export const wordStall = (stall: Stall | undefined, { errors, offline }: Messages) =>
  stall ? (lookUp(errors.stalls, stall.cause) ?? stall.message) : offline.onItsWay;

export function wordUnsaved(
  { isFull, cause }: { isFull: boolean; cause: Cause },
  { errors }: Messages,
) {
  const storage = isFull ? errors.storageFull : errors.storageBroken;
  return `${storage} ${errors.stalls[cause]} ${errors.tryLater}`;
}
