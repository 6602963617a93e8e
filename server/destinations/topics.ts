import * as z from 'zod/mini';
import { NEXT_STEPS } from '../contract/follow-up/screening.ts';

/** A job's payload: what happened. The personal data is read only when it is sent. */
export const topicSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('application.received'), at: z.string() }),
  z.object({ type: z.literal('message.received'), at: z.string() }),
  z.object({ type: z.literal('application.cv_added'), at: z.string(), cvId: z.int() }),
  z.object({ type: z.literal('screening.finished'), at: z.string(), nextStep: z.enum(NEXT_STEPS) }),
]);

export type Topic = z.infer<typeof topicSchema>;

const SUBJECTS: Record<Topic['type'], string> = {
  'application.received': 'the application',
  'message.received': 'the message',
  'application.cv_added': 'a later CV',
  'screening.finished': 'the screening',
};

export const subjectOf = ({ type }: Topic) => SUBJECTS[type];

/** What tells one event of a submission from its others. */
export function identityOf(topic: Topic): string {
  if (topic.type === 'application.cv_added') return `${topic.type}:${topic.cvId}`;
  return topic.type === 'screening.finished' ? `${topic.type}:${topic.nextStep}` : topic.type;
}
