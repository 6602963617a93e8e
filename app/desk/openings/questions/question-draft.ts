import * as z from 'zod/mini';
import { check } from '../../../../server/contract/check.ts';
import type { FieldErrors } from '../../../../server/contract/errors.ts';
import { LOCALES, type Locale } from '../../../../server/contract/locales.ts';
import { readNumber } from '../../../../server/contract/openings/answer.ts';
import {
  byLocale,
  QUESTION_TYPES,
  questionsSchema,
  type Question,
} from '../../../../server/contract/openings/question.ts';
import { tidyLine } from '../../../../server/contract/typed-text.ts';
import { newKey } from '../../../../sw/new-key.ts';

/** The tick and the labels belong to the row, so they stay with an option that is reworded. */
const optionDraftSchema = z.object({
  text: z.string(),
  isAcceptable: z.boolean(),
  labels: byLocale(z.string()),
});

/** A question as it is typed. It holds every type's rule, so trying another type loses nothing. */
export const questionDraftSchema = z.object({
  id: z.string(),
  text: z.string(),
  /** Its translations. */
  texts: byLocale(z.string()),
  type: z.enum(QUESTION_TYPES),
  askedIn: z.enum(['form', 'screening']),
  options: z.array(optionDraftSchema),
  /** Empty: either. */
  yesOrNo: z.string(),
  min: z.string(),
  max: z.string(),
  /** One on each line. */
  acceptableTexts: z.string(),
});

export type OptionDraft = z.infer<typeof optionDraftSchema>;
export type QuestionDraft = z.infer<typeof questionDraftSchema>;

export const BLANK_OPTION: OptionDraft = { text: '', isAcceptable: false };

export function toQuestionDraft(question: Question): QuestionDraft {
  const { id, text, type, askedIn, options = ['', ''], mustBe = [] } = question;
  const listed = Array.isArray(mustBe) ? mustBe : [];
  const range = Array.isArray(mustBe) ? {} : mustBe;
  const translations = Object.entries(question.translations ?? {});
  return {
    id,
    text,
    texts: Object.fromEntries(translations.map(([locale, own]) => [locale, own.text ?? ''])),
    type,
    askedIn,
    options: options.map((option, index) => ({
      text: option,
      isAcceptable: listed.includes(option),
      labels: Object.fromEntries(
        translations.map(([locale, own]) => [locale, own.options?.[index] ?? '']),
      ),
    })),
    yesOrNo: type === 'yes-no' && new Set(listed).size === 1 ? (listed[0] ?? '') : '',
    min: String(range.min ?? ''),
    max: String(range.max ?? ''),
    acceptableTexts: type === 'text' ? listed.join('\n') : '',
  };
}

export const newQuestion = () =>
  toQuestionDraft({ id: newKey().slice(0, 8), text: '', type: 'yes-no', askedIn: 'form' });

/** Only the empty rows at the end go, so that an error's index is still its row's. */
const filledOptions = ({ options }: QuestionDraft) =>
  options.slice(0, options.findLastIndex(({ text }) => tidyLine(text)) + 1);

function limit(typed: string): number | undefined {
  const number = readNumber(typed.trim());
  return number === null ? undefined : Number(number);
}

function ruleOf(draft: QuestionDraft): Question['mustBe'] {
  if (draft.type === 'number') {
    const [min, max] = [limit(draft.min), limit(draft.max)];
    return min === undefined && max === undefined ? undefined : { min, max };
  }
  const typed = {
    'yes-no': [draft.yesOrNo],
    choice: draft.options.flatMap(({ text, isAcceptable }) => (isAcceptable ? text : [])),
    text: draft.acceptableTexts.split('\n'),
  }[draft.type];
  const answers = typed.map(tidyLine).filter(Boolean);
  return answers.length > 0 ? answers : undefined;
}

function translationIn(draft: QuestionDraft, locale: Locale) {
  const text = draft.texts?.[locale];
  const rows = draft.type === 'choice' ? filledOptions(draft) : [];
  const options = rows.map(({ labels }) => labels?.[locale] ?? '');
  return { ...(text && { text }), ...(options.some(Boolean) && { options }) };
}

export function toQuestion(draft: QuestionDraft): Question {
  const { id, text, type, askedIn } = draft;
  const options = filledOptions(draft).map((option) => tidyLine(option.text));
  const translations = LOCALES.map(
    (locale) => [locale, translationIn(draft, locale)] as const,
  ).filter(([, own]) => Object.keys(own).length > 0);
  return {
    id,
    text,
    type,
    askedIn,
    ...(type === 'choice' && { options }),
    ...(translations.length > 0 && { translations: Object.fromEntries(translations) }),
    mustBe: ruleOf(draft),
  };
}

function problemsWith(draft: QuestionDraft): FieldErrors {
  const checked = check(questionsSchema, [toQuestion(draft)]);
  const problems: FieldErrors = {};
  for (const [path, problem] of Object.entries(checked.ok ? {} : checked.fields)) {
    const field = path.slice('0.'.length);
    if (field === 'options') problems[`options.${draft.options.length - 1}`] ??= problem;
    else if (!field.startsWith('mustBe')) problems[field] = problem;
    else if (draft.type === 'number') problems.min = problem;
    else if (draft.type === 'text') problems.acceptableTexts = 'Keep each to 100 characters.';
  }
  for (const end of draft.type === 'number' ? (['min', 'max'] as const) : []) {
    if (draft[end].trim() && limit(draft[end]) === undefined) {
      problems[end] = 'Enter a number, such as 3 or 2.5.';
    }
  }
  return problems;
}

/** By the path of the control that can mend each. */
export const problemsWithQuestions = (drafts: QuestionDraft[]): FieldErrors =>
  Object.fromEntries(
    drafts.flatMap((draft, index) =>
      Object.entries(problemsWith(draft)).map(
        ([field, problem]) => [`questions.${index}.${field}`, problem] as const,
      ),
    ),
  );
