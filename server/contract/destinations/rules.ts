import * as z from 'zod/mini';
import { typedText } from '../check.ts';
import { tidyLine } from '../typed-text.ts';

/** When people go by themselves. Staff can send anyone by hand, whichever is chosen. */
export const MOMENTS = ['by-hand', 'arrival', 'passing', 'shortlist'] as const;

export type Moment = (typeof MOMENTS)[number];

/** A message is neither screened nor shortlisted. */
export const momentsFor = (kind: 'application' | 'message'): readonly Moment[] =>
  kind === 'message' ? ['by-hand', 'arrival'] : MOMENTS;

export const atsJobSchema = z.object({
  id: z.string().check(z.regex(/^[\w-]{1,100}$/, 'A job’s id must be as the ATS lists it.')),
  title: typedText('A job’s title', 1_000, tidyLine),
});

export type AtsJob = z.infer<typeof atsJobSchema>;

const tieSchema = z.object({
  /** Null for the general application. */
  openingId: z.nullable(z.int32()),
  /** Null if its applicants are not to be sent. */
  job: z.nullable(atsJobSchema),
});

export const rulesSchema = z.object({
  when: z.enum(MOMENTS, { error: `"when" must be one of: ${MOMENTS.join(', ')}.` }),
  ties: z
    ._default(z.array(tieSchema), [])
    .check(
      z.refine(
        (ties) => new Set(ties.map(({ openingId }) => openingId)).size === ties.length,
        'An opening can be tied to one job only.',
      ),
    ),
});

export type Rules = z.infer<typeof rulesSchema>;

/** Undefined until the owner has chosen for this opening. */
export const tiedJob = ({ ties }: Rules, openingId: number | null = null) =>
  ties.find((tie) => tie.openingId === openingId)?.job;
