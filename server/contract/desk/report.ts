import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';
import { applicationFilters } from './inbox-filters.ts';
import { eventSchema } from './inbox-records.ts';
import { SOURCES, STAGES } from './report-groups.ts';

/** A person is one email address, however often it applied. */
const reportSchema = z.object({
  applications: z.int(),
  people: z.int(),
  /** How many people reached each stage. */
  stages: z.record(z.enum(STAGES), z.int()),
  /** Over the people who have had an answer. Null while nobody has. */
  firstAnswer: z.nullable(z.object({ medianSeconds: z.int(), people: z.int() })),
  /** Someone who came by two ways counts in both. */
  sources: z.array(
    z.object({ source: z.enum(SOURCES), event: z.nullable(eventSchema), people: z.int() }),
  ),
  /** Only for an event: the hours in which anyone applied, as they fall in its `timeZone`. */
  hours: z.nullable(
    z.object({
      timeZone: z.string(),
      items: z.array(z.object({ startsAt: z.string(), people: z.int() })),
    }),
  ),
});

export type Report = z.infer<typeof reportSchema>;

export const getReport = {
  method: 'get',
  path: '/api/desk/report',
  summary: 'What an event, an opening or a period brought',
  access: 'staff',
  query: z.pick(applicationFilters, { event: true, opening: true, from: true, to: true }),
  responses: { 200: { description: 'Erased people are in none of it.', schema: reportSchema } },
} satisfies Operation;
