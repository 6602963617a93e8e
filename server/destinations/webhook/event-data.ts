import type { Selectable } from 'kysely';
import { linkedinUrl } from '../../contract/typed-text.ts';
import type { Services } from '../../services.ts';
import type { RecordTables } from '../../store/tables/records.ts';
import { viewScreening } from '../../screening/calls/screening-view.ts';
import {
  applicationOf,
  currentCvOf,
  findEvent,
  sourceOf,
  type Application,
} from '../../follow-up/records.ts';
import { describeCv } from './cv-links.ts';
import type { Topic } from './topics.ts';

type Message = Selectable<RecordTables['messages']>;

/** An event's `data`, as the record is now. Undefined once what it tells of is gone. */
export async function eventData(services: Services, key: string, topic: Topic) {
  const { db } = services.store;
  if (topic.type === 'message.received') {
    const message = await db
      .selectFrom('messages')
      .selectAll()
      .where('key', '=', key)
      .executeTakeFirst();
    return message && describeMessage(services, message);
  }

  const application = await applicationOf(db, key).executeTakeFirst();
  if (!application) return undefined;
  const fields = await describeApplication(services, application);

  if (topic.type === 'application.cv_added') {
    const added = await db
      .selectFrom('cvs')
      .selectAll()
      .where('id', '=', topic.cvId)
      .executeTakeFirst();
    return added && { ...fields, cv: await describeCv(services, added) };
  }
  const current = await currentCvOf(db, key).executeTakeFirst();
  const data = { ...fields, cv: current ? await describeCv(services, current) : null };
  if (topic.type === 'application.received') return data;

  const screening = await viewScreening(db, application);
  // A later decision has an event of its own.
  if (screening?.nextStep !== topic.nextStep) return undefined;
  const conversation = screening.attempts.findLast(({ state }) => state === 'spoke');
  return {
    ...data,
    screening: {
      nextStep: screening.nextStep,
      reasons: screening.reasons,
      calledAt: conversation?.startedAt ?? null,
      summary: conversation?.summary ?? null,
      answers: conversation?.answers ?? [],
      transcript: conversation?.transcript ?? null,
    },
  };
}

async function describePerson({ store }: Services, record: Application | Message) {
  const event = await findEvent(store.db, record.event_id);
  return {
    reference: record.reference,
    name: record.name,
    email: record.email,
    source: sourceOf(record),
    event: event ? { eventId: event.id, name: event.name } : null,
    capturedAt: record.captured_at,
    receivedAt: record.received_at,
  };
}

async function describeMessage(services: Services, message: Message) {
  return {
    messageId: message.id,
    ...(await describePerson(services, message)),
    message: message.message,
    deskUrl: `${services.publicUrl()}/desk/messages/${message.id}`,
  };
}

async function describeApplication(services: Services, application: Application) {
  const { id, linkedin, call_consent_text: text, call_consent_at: at } = application;
  return {
    applicationId: id,
    ...(await describePerson(services, application)),
    phone: application.phone,
    phoneE164: application.phone_e164,
    linkedin,
    linkedinUrl: linkedin && linkedinUrl(linkedin),
    role: application.role,
    callConsent: text ? { text, at } : null,
    deskUrl: `${services.publicUrl()}/desk/applications/${id}`,
  };
}
