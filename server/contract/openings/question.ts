import * as z from 'zod/mini';
import { requiredText, typedText } from '../check.ts';
import { LOCALES } from '../locales.ts';
import { tidyLine } from '../typed-text.ts';

export const QUESTION_TYPES = ['yes-no', 'choice', 'number', 'text'] as const;
export const MAX_QUESTIONS = 20;
export const MAX_OPTIONS = 20;

const option = requiredText('An option', 100, tidyLine);

const range = z.strictObject({ min: z.optional(z.number()), max: z.optional(z.number()) });

export const byLocale = <Value extends z.ZodMiniType>(value: Value) =>
  z.optional(z.partialRecord(z.enum(LOCALES), value));

const questionTranslation = z.object({
  text: z.optional(typedText('A translated question', 300, tidyLine)),
  /** A label for each option, in their order. An empty one shows the original. */
  options: z.optional(
    z
      .array(typedText('A translated option', 100, tidyLine))
      .check(z.maxLength(MAX_OPTIONS, `Give at most ${MAX_OPTIONS} options.`)),
  ),
});

/** A question as an applicant may see it: without its rule. */
export const askedQuestionSchema = z.object({
  id: z
    .string('A question needs an id.')
    .check(z.regex(/^[\w.-]{1,64}$/, 'An id is up to 64 letters, digits, dots or dashes.')),
  text: requiredText('The question', 300, tidyLine),
  type: z.enum(QUESTION_TYPES, `The type must be one of: ${QUESTION_TYPES.join(', ')}.`),
  options: z.optional(
    z.array(option).check(z.maxLength(MAX_OPTIONS, `Give at most ${MAX_OPTIONS} options.`)),
  ),
  translations: byLocale(questionTranslation),
});

const uncheckedQuestion = z.extend(askedQuestionSchema, {
  askedIn: z._default(z.enum(['form', 'screening'], 'askedIn must be form or screening.'), 'form'),
  /** The acceptable answers, or the range of a number. Without it any answer will do. */
  mustBe: z.optional(
    z.union([z.array(option), range], 'mustBe is a list of answers, or {min, max} for a number.'),
  ),
});

export type AskedQuestion = z.infer<typeof askedQuestionSchema>;
export type Question = z.infer<typeof uncheckedQuestion>;

export const choicesOf = ({ type, options = [] }: AskedQuestion) =>
  type === 'yes-no' ? ['yes', 'no'] : type === 'choice' ? options : [];

function problemWithRule(question: Question): string | undefined {
  const { type, mustBe } = question;
  if (mustBe === undefined) return undefined;
  if (!Array.isArray(mustBe)) {
    if (type !== 'number') return 'Only a number has a range.';
    const { min = -Infinity, max = Infinity } = mustBe;
    return min > max ? 'The lowest number is above the highest.' : undefined;
  }
  if (type === 'number') return 'The rule of a number is {min, max}.';
  if (mustBe.length === 0) return 'Name at least one acceptable answer, or leave the rule out.';
  const stranger = mustBe.find((answer) => !choicesOf(question).includes(answer));
  return type !== 'text' && stranger ? `"${stranger}" is not one of the answers.` : undefined;
}

const questionSchema = uncheckedQuestion.check(
  z.refine(
    ({ type, options = [] }) =>
      type !== 'choice' || (options.length > 1 && new Set(options).size === options.length),
    { path: ['options'], error: 'A choice needs two or more options, all different.' },
  ),
  z.refine((question) => !problemWithRule(question), {
    path: ['mustBe'],
    error: ({ input }) => problemWithRule(input as Question),
  }),
);

export const questionsSchema = z.array(questionSchema, 'Questions must be a list.').check(
  z.maxLength(MAX_QUESTIONS, `Ask at most ${MAX_QUESTIONS} questions.`),
  z.refine(
    (questions) => new Set(questions.map(({ id }) => id)).size === questions.length,
    'Each question needs an id of its own.',
  ),
);

/** Rules never leave the server, so whatever goes to an applicant passes through here. */
export const withoutRule = ({
  id,
  text,
  type,
  options,
  translations,
}: AskedQuestion): AskedQuestion => ({
  id,
  text,
  type,
  ...(type === 'choice' && { options }),
  ...(translations && { translations }),
});

export const formQuestionsOf = (questions: Question[]) =>
  questions.filter(({ askedIn }) => askedIn === 'form');
