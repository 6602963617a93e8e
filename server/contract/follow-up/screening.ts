import * as z from 'zod/mini';

export const SCREENING_STATES = [
  'awaiting-release',
  'queued',
  'calling',
  /** Nobody knows whether the last attempt rang. Only a report or a person moves it on. */
  'unknown',
  'deciding',
  'finished',
  /** A stop or a rule kept the call from being placed. */
  'not-called',
  /** There is no call, and the questions wait for written answers. */
  'writing',
] as const;

export const ATTEMPT_STATES = [
  /** Recorded, and not yet confirmed by the platform. */
  'dialling',
  'placed',
  'unknown',
  /** By a person's word, or because the account had a fault or no free line. It uses up no try. */
  'not-placed',
  'spoke',
  'unanswered',
  'failed',
] as const;

/** A contract and a rejection are missing on purpose: only a person takes those steps. */
export const NEXT_STEPS = ['book-interview', 'request-information', 'person-reviews'] as const;

export type ScreeningState = (typeof SCREENING_STATES)[number];
export type AttemptState = (typeof ATTEMPT_STATES)[number];
export type NextStep = (typeof NEXT_STEPS)[number];

export const NEXT_STEP_LABELS: Record<NextStep, string> = {
  'book-interview': 'Book an interview',
  'request-information': 'Request more information',
  'person-reviews': 'A person reviews',
};

export const answerSchema = z.object({
  question: z.string(),
  /** Null for every rule but a plain yes or no. */
  requiredAnswer: z.nullable(z.enum(['yes', 'no'])),
  /** `yes`, `no`, a choice, a number, an open answer, or null when there was no clear one. */
  answer: z.nullable(z.string()),
});

export type Answer = z.infer<typeof answerSchema>;

export const attemptSchema = z.object({
  /** The call's name in the voice platform's dashboard. */
  name: z.string(),
  state: z.enum(ATTEMPT_STATES),
  startedAt: z.string(),
  endedReason: z.nullable(z.string()),
  summary: z.nullable(z.string()),
  transcript: z.nullable(z.string()),
  answers: z.nullable(z.array(answerSchema)),
});

export type AttemptView = z.infer<typeof attemptSchema>;

export const screeningSchema = z.object({
  state: z.enum(SCREENING_STATES),
  note: z.nullable(z.string()),
  nextTryAt: z.nullable(z.string()),
  nextStep: z.nullable(z.enum(NEXT_STEPS)),
  reasons: z.array(z.string()),
  stoppedBy: z.nullable(z.enum(['applicant', 'staff'])),
  /** Whether a call was made or may be: it takes consent, and calling that is set up. */
  hasCall: z.boolean(),
  /** What a call or the applicant's page would still ask. */
  openQuestions: z.array(z.string()),
  writing: z.object({
    beganAt: z.nullable(z.string()),
    sentAt: z.nullable(z.string()),
    answers: z.array(answerSchema),
  }),
  /** Whether releasing it would let it go on. */
  isReleasable: z.boolean(),
  /** A correction came too late, so this application gets no further call. */
  isHandedOver: z.boolean(),
  attempts: z.array(attemptSchema),
});

export type ScreeningView = z.infer<typeof screeningSchema>;

/** From these statuses on, nothing is dialled or sent on the application's behalf. */
export const DECIDED_STATUSES = ['interview', 'hired', 'rejected'];

export const isDecidedByPerson = (status: string) => DECIDED_STATUSES.includes(status);

export function mayBeCalled(screening: ScreeningView | null): boolean {
  if (!screening?.hasCall || screening.stoppedBy || screening.isHandedOver) return false;
  if (screening.openQuestions.length === 0) return false;
  return ['awaiting-release', 'queued', 'calling'].includes(screening.state);
}
