import { byField, DETAIL_NAMES } from '../contract/application-fields.ts';
import type { Facts, Subject } from '../records/disclosure.ts';
import { APPLICANT } from '../records/locked.ts';
import type { Application, Message } from '../records/model.ts';
import { timelineOf } from '../records/timeline.ts';
import type { Db } from '../store/store.ts';

function ofApplication(application: Application): Facts {
  return {
    ...byField(DETAIL_NAMES, (name) => application[name]),
    phoneAsDialled: application.phoneE164,
    phoneCountry: application.phoneCountry,
    opening: application.opening?.title,
    language: application.locale,
    rating: application.rating,
    consent: application.callConsent,
    answers: application.answers.map(({ question, answer, givenIn }) => ({
      question: question.text,
      answer,
      givenIn,
    })),
  };
}

/** What they sent. The tablet is left out, since its name is often a recruiter's. */
export function discloseRecord(record: Application | Message): Facts {
  const { name, email, status, source, capturedAt, receivedAt } = record;
  return {
    number: record.id,
    name,
    email,
    ...(record.kind === 'message' ? { message: record.message } : ofApplication(record)),
    status,
    source,
    event: record.event?.name,
    timeZone: record.deviceZone,
    capturedAt,
    receivedAt,
    otherFields: Object.entries(record.unknownFields).map(([field, value]) => ({
      name: field,
      text: typeof value === 'string' ? value : JSON.stringify(value),
    })),
  };
}

function partyOf(actor: string | null) {
  if (actor === null) return 'system';
  return actor === APPLICANT ? 'applicant' : 'staff';
}

export async function discloseHistory(db: Db, { record }: Subject): Promise<Facts> {
  const notes = await db
    .selectFrom('notes')
    .select(['created_at as at', 'text', 'rating'])
    .where('submission_key', '=', record.key)
    .orderBy('id')
    .execute();
  const timeline = await timelineOf(db, record);
  return {
    notes,
    timeline: timeline.map(({ at, summary, actor }) => ({ at, text: summary, by: partyOf(actor) })),
  };
}
