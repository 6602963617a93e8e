import * as z from 'zod/mini';
import { check } from '../../../server/contract/check.ts';
import type { FieldErrors } from '../../../server/contract/errors.ts';
import {
  openingFieldsSchema,
  type OpeningFields,
} from '../../../server/contract/openings/opening.ts';
import { byLocale } from '../../../server/contract/openings/question.ts';
import { joinWords, splitWords } from './cv-words.ts';
import {
  problemsWithQuestions,
  questionDraftSchema,
  toQuestion,
  toQuestionDraft,
} from './questions/question-draft.ts';

const textsSchema = z.object({
  title: z.string(),
  location: z.string(),
  pay: z.string(),
  description: z.string(),
});

/** An opening as it is typed. */
export const openingDraftSchema = z.extend(textsSchema, {
  translations: byLocale(z.partial(textsSchema)),
  country: z.string(),
  cvRequired: z.boolean(),
  questions: z.array(questionDraftSchema),
  cvWords: z.string(),
  interviewUrl: z.string(),
});

export type OpeningDraft = z.infer<typeof openingDraftSchema>;

export const toOpeningDraft = (opening: OpeningFields): OpeningDraft => ({
  title: opening.title,
  location: opening.location,
  pay: opening.pay,
  description: opening.description,
  translations: opening.translations,
  country: opening.country ?? '',
  cvRequired: opening.cvRequired,
  questions: opening.questions.map(toQuestionDraft),
  cvWords: joinWords(opening.cvWords),
  interviewUrl: opening.interviewUrl,
});

export const toOpeningFields = (draft: OpeningDraft): OpeningFields => ({
  ...draft,
  country: draft.country || null,
  questions: draft.questions.map(toQuestion),
  cvWords: splitWords(draft.cvWords),
});

export function problemsWithOpening(draft: OpeningDraft): FieldErrors {
  const checked = check(openingFieldsSchema, { ...toOpeningFields(draft), questions: [] });
  const byField = Object.entries(checked.ok ? {} : checked.fields).map(
    ([path, problem]) => [path.replace(/\..*/, ''), problem] as const,
  );
  return { ...Object.fromEntries(byField), ...problemsWithQuestions(draft.questions) };
}
