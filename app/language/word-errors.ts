import * as z from 'zod/mini';
import { extensionOf, type CvRefusal } from '../../server/contract/cv/check-cv.ts';
import type { FieldErrors } from '../../server/contract/errors.ts';
import { formatSize } from '../../server/contract/format-size.ts';
import { MAX_CV_BYTES } from '../../server/contract/limits.ts';
import type { Messages } from '../../server/contract/messages/types.ts';
import type { Refusal, Stall } from '../../sw/outbox/entry.ts';
import type { Cause } from '../../sw/outbox/judge.ts';

const lookUp = (texts: Record<string, string>, code: string) =>
  Object.hasOwn(texts, code) ? texts[code] : undefined;

type Problem =
  { problem: 'tooLong' | 'fewDigits'; limit: number } | { problem: 'notEmail' | 'notLinkedin' };

function wordIssue(issue: z.core.$ZodIssue, { errors, forms }: Messages): string {
  const field = lookUp(forms.labels, String(issue.path[0])) ?? String(issue.path[0]);
  if (issue.code !== 'custom') return errors.required({ field });
  const params = issue.params as Problem | undefined;
  if (!params) return issue.message;
  if (!('limit' in params)) return errors[params.problem];
  const values = { field, limit: params.limit };
  return errors[params.problem](values);
}

/** What `check` finds in a form: each wrong field's first problem, in the reader's language. */
export function wordProblems(schema: z.core.$ZodType, input: unknown, messages: Messages) {
  const issues = z.safeParse(schema, input).error?.issues ?? [];
  const worded: FieldErrors = {};
  for (const issue of issues) worded[issue.path.join('.')] ??= wordIssue(issue, messages);
  return worded;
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

export function wordRefusedFields(refusal: Refusal | undefined, { errors, locale }: Messages) {
  if (!refusal?.fields || locale === 'en') return refusal?.fields;
  return Object.fromEntries(Object.keys(refusal.fields).map((name) => [name, errors.checkField]));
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
