import * as z from 'zod/mini';
import { askedQuestionSchema } from '../openings/question.ts';
import type { Operation } from '../operation.ts';
import { applicationFilters, type ApplicationFilters } from './inbox-filters.ts';
import { MAX_TOTAL } from './inbox.ts';

/** The questions that the inbox answers with one tap, each as the filter that lists its people. */
export const VIEWS = {
  passed: { outcome: 'book-interview' },
  needsPerson: { queue: 'needs-person' },
  awaitingRelease: { queue: 'awaiting-release' },
} as const satisfies Record<string, ApplicationFilters>;

const count = z.object({ total: z.int(), totalIsExact: z.boolean() });

export const countViews = {
  method: 'get',
  path: '/api/desk/shortlist/counts',
  summary: 'Count who passed, who needs a person and who awaits release, among these applications',
  access: 'staff',
  query: applicationFilters,
  responses: {
    200: {
      description: `Each stops at ${MAX_TOTAL}. The filters \`outcome\` and \`queue\` are ignored.`,
      schema: z.object({ passed: count, needsPerson: count, awaitingRelease: count }),
    },
  },
} satisfies Operation;

export const listAskedQuestions = {
  method: 'get',
  path: '/api/desk/shortlist/questions',
  summary: 'The questions that applicants were asked, to filter by their answers',
  access: 'staff',
  query: z.pick(applicationFilters, { opening: true, event: true }),
  responses: {
    200: {
      description: 'Each as it was last asked. An id that openings word differently is left out.',
      schema: z.object({ items: z.array(askedQuestionSchema) }),
    },
  },
} satisfies Operation;
