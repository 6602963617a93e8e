import * as z from 'zod/mini';
import { NEXT_STEPS } from '../contract/follow-up/screening.ts';

const common = {
  at: z.string(),
  /** It was told before, and another of its type has been since. */
  isRepeat: z.optional(z.boolean()),
};

/** A job's payload: what happened. The personal data is read only when it is sent. */
export const topicSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('application.received'), ...common }),
  z.object({ type: z.literal('message.received'), ...common }),
  z.object({
    type: z.literal('application.cv_added'),
    ...common,
    cvId: z.int(),
    /** Staff made it the CV in use. */
    isChosen: z.optional(z.boolean()),
  }),
  z.object({ type: z.literal('screening.finished'), ...common, nextStep: z.enum(NEXT_STEPS) }),
  z.object({ type: z.literal('application.status_changed'), ...common, status: z.string() }),
]);

export type Topic = z.infer<typeof topicSchema>;

const SUBJECTS: Record<Topic['type'], string> = {
  'application.received': 'the application',
  'message.received': 'the message',
  'application.cv_added': 'a later CV',
  'screening.finished': 'the screening',
  'application.status_changed': 'a change of status',
};

export const subjectOf = ({ type }: Topic) => SUBJECTS[type];

export const kindOf = ({ type }: Topic) =>
  type === 'message.received' ? 'message' : 'application';

/** What tells one event of a submission from its others. */
export function identityOf(topic: Topic): string {
  if (topic.isRepeat) return `${identityOf({ ...topic, isRepeat: false })}:${topic.at}`;
  if (topic.type === 'application.cv_added') return `${topic.type}:${topic.cvId}`;
  if (topic.type === 'application.status_changed') return `${topic.type}:${topic.status}`;
  return topic.type === 'screening.finished' ? `${topic.type}:${topic.nextStep}` : topic.type;
}
