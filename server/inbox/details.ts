import { MAX_SAME_EMAIL } from '../contract/desk/inbox-records.ts';
import { isAcceptable, readAnswer } from '../contract/openings/answer.ts';
import type { StoredAnswer } from '../records/answers.ts';
import type { Application, Message } from '../records/model.ts';
import { KINDS } from '../records/submissions.ts';
import { timelineOf } from '../records/timeline.ts';
import type { Services } from '../services.ts';
import { toApplicationItem, toMessageItem } from './lists.ts';

async function readHistory({ store, records }: Services, record: Application | Message) {
  const { db } = store;
  const selection = { filters: { email: record.emailNormalised }, limit: MAX_SAME_EMAIL };
  const sameEmail = await Promise.all(KINDS.map((kind) => records.list(db, kind, selection)));
  return {
    tablet: record.tablet,
    unknownFields: record.unknownFields,
    notes: await db
      .selectFrom('notes')
      .select(['id as noteId', 'author', 'text', 'rating', 'created_at as createdAt'])
      .where('submission_key', '=', record.key)
      .orderBy('id')
      .execute(),
    timeline: await timelineOf(db, record),
    sameEmail: sameEmail
      .flat()
      .map(({ kind, id, name, status, receivedAt }) => ({ kind, id, name, status, receivedAt }))
      .sort((a, b) => b.id - a.id),
  };
}

function problemWith({ question, answer }: StoredAnswer) {
  if (answer === null) return null;
  const read = readAnswer(question, answer);
  if (read === null) return 'unreadable' as const;
  return isAcceptable(question, read) ? null : ('unacceptable' as const);
}

export async function describeApplication(services: Services, application: Application) {
  return {
    ...toApplicationItem(application),
    ...(await readHistory(services, application)),
    cvFormat: application.cv?.format ?? null,
    answerDetails: application.answers.map((stored) => ({
      id: stored.question.id,
      givenIn: stored.givenIn,
      problem: problemWith(stored),
    })),
  };
}

export async function describeMessage(services: Services, message: Message) {
  return { ...toMessageItem(message), ...(await readHistory(services, message)) };
}
