import { linkedinUrl } from '../../contract/typed-text.ts';
import { findCv } from '../../records/cvs.ts';
import type { Application, Message } from '../../records/model.ts';
import { deskPathOf, presentApplication, presentMessage } from '../../records/present.ts';
import type { Services } from '../../services.ts';
import type { Topic } from '../topics.ts';
import { describeCv } from './cv-links.ts';

/** An event's `data`, as the record is now. Undefined once what it tells of is gone. */
export async function eventData(services: Services, record: Application | Message, topic: Topic) {
  const { store, lookups, publicUrl } = services;
  const origin = { source: record.source, deskUrl: publicUrl() + deskPathOf(record) };
  if (record.kind === 'message') return { ...presentMessage(record), ...origin };

  const cvId = topic.type === 'application.cv_added' ? topic.cvId : record.cv?.id;
  const cv = cvId === undefined ? undefined : await findCv(store.db, cvId);
  if (!cv && topic.type === 'application.cv_added') return undefined;
  const data = {
    ...presentApplication(record),
    ...origin,
    status: record.status,
    rating: record.rating,
    linkedinUrl: record.linkedin && linkedinUrl(record.linkedin),
    cv: cv ? await describeCv(services, cv) : null,
  };
  if (topic.type !== 'screening.finished') return data;

  const screening = await lookups.screening(store.db, record);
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
