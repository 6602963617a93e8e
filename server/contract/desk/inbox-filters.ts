import * as z from 'zod/mini';
import { typedText } from '../check.ts';
import { NEXT_STEPS } from '../follow-up/screening.ts';
import { MAX_LENGTH } from '../limits.ts';
import { MAX_ANSWER_LENGTH } from '../openings/answer.ts';
import { askedQuestionSchema } from '../openings/question.ts';
import { normaliseEmail, tidyLine } from '../typed-text.ts';
import { groupSchema } from './report-groups.ts';

export const APPLICATION_STATUSES = [
  'new',
  'reviewed',
  'shortlisted',
  'interview',
  'hired',
  'rejected',
] as const;

export const MESSAGE_STATUSES = ['new', 'answered', 'closed'] as const;

export const QUEUES = ['needs-person', 'awaiting-release'] as const;

export const SORTS = ['newest', 'rating'] as const;
export type Sort = (typeof SORTS)[number];

export const MAX_RATING = 5;
/** In a cursor by rating, a star counts for this much: more than any record's number. */
export const RATING_STEP = 10_000_000_000;
export const MAX_QUERY_LENGTH = 300;
/** The most records in one page, one selection or one change of status. */
export const MAX_BATCH = 500;

/** A record's place in a list, which runs from the highest down. A cursor is such a place. */
export const placeOf = (record: { id: number; rating?: number | null }, sort?: Sort) =>
  record.id + (sort === 'rating' ? (record.rating ?? 0) * RATING_STEP : 0);

export const statusSchema = <const Names extends readonly string[]>(names: Names) =>
  z.enum(names, { error: `The status must be one of: ${names.join(', ')}.` });

export const numberInQuery = (error: string, max = 2 ** 31 - 1) =>
  z.coerce.number({ error }).check(z.int(error), z.minimum(1, error), z.maximum(max, error));

/** Becomes an instant. A bare day is a day in UTC, and `timeOfDay` says which end of it. */
function boundary(name: string, timeOfDay: string) {
  const error = `"${name}" must be a day like 2026-03-31, or a time like 2026-03-31T09:00:00Z.`;
  return z.pipe(
    z.union([z.iso.date(error), z.iso.datetime({ offset: true, error })], { error }),
    z.transform((text) => new Date(text.includes('T') ? text : text + timeOfDay).toISOString()),
  );
}

const bound = (name: string) => z.optional(z.coerce.number(`"${name}" must be a number.`));

const IDS_ERROR = `"ids" must be up to ${MAX_BATCH} numbers, with commas between them.`;
const ids = z.pipe(
  z.pipe(
    z.string(IDS_ERROR),
    z.transform((text): unknown[] => text.split(',')),
  ),
  z.array(numberInQuery(IDS_ERROR)).check(z.maxLength(MAX_BATCH, IDS_ERROR)),
);

/** In a JSON body. */
export function selectedIds(name: string, max = MAX_BATCH) {
  const error = `"${name}" must be a list of up to ${max} numbers.`;
  return z.array(z.int32(error), error).check(z.maxLength(max, error));
}

const BURST_ERROR = '"burst" must be the number of a burst, or any.';

const shared = {
  q: z.optional(typedText('The search', MAX_QUERY_LENGTH, tidyLine)),
  event: z.optional(numberInQuery('"event" must be the number of an event.')),
  email: z.optional(typedText('Email', MAX_LENGTH.email, normaliseEmail)),
  ids: z.optional(ids),
  /** Those that still wait in this burst. */
  burst: z.optional(z.union([z.literal('any'), numberInQuery(BURST_ERROR)], BURST_ERROR)),
  /** Both ends are included, and compared with the time of receipt. */
  from: z.optional(boundary('from', 'T00:00:00.000Z')),
  to: z.optional(boundary('to', 'T23:59:59.999Z')),
};

/** What the list and the exports both take. */
export const applicationFilters = z.object({
  ...shared,
  status: z.optional(statusSchema(APPLICATION_STATUSES)),
  opening: z.optional(numberInQuery('"opening" must be the number of an opening.')),
  outcome: z.optional(z.enum(NEXT_STEPS, `"outcome" must be one of: ${NEXT_STEPS.join(', ')}.`)),
  queue: z.optional(z.enum(QUEUES, `"queue" must be one of: ${QUEUES.join(', ')}.`)),
  minRating: z.optional(
    numberInQuery(`"minRating" must be a number from 1 to ${MAX_RATING}.`, MAX_RATING),
  ),
  /** One answer must meet all four: its question's id, its words in any case, and its range. */
  question: z.optional(askedQuestionSchema.shape.id),
  answer: z.optional(typedText('The answer', MAX_ANSWER_LENGTH, tidyLine)),
  answerMin: bound('answerMin'),
  answerMax: bound('answerMax'),
  group: z.optional(groupSchema),
  sort: z.optional(z.enum(SORTS, `"sort" must be one of: ${SORTS.join(', ')}.`)),
});

export const messageFilters = z.object({
  ...shared,
  status: z.optional(statusSchema(MESSAGE_STATUSES)),
});

export type ApplicationFilters = z.output<typeof applicationFilters>;
export type MessageFilters = z.output<typeof messageFilters>;
