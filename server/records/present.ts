import { byField, DETAIL_NAMES, type Details } from '../contract/application-fields.ts';
import type { Application, Message } from './model.ts';

const shared = ({
  reference,
  name,
  email,
  event,
  capturedAt,
  receivedAt,
}: Application | Message) => ({
  reference,
  name,
  email,
  event,
  capturedAt,
  receivedAt,
});

/** An application as the API and the destinations give it. Each adds only what is its own. */
export function presentApplication(application: Application) {
  const { id, opening, answers, locale, cv, phoneE164, callConsent } = application;
  return {
    applicationId: id,
    ...shared(application),
    ...(byField(DETAIL_NAMES, (name) => application[name]) as Details),
    opening: opening && { openingId: opening.openingId, title: opening.title },
    answers: answers.map(({ question: { id, text }, answer }) => ({ id, question: text, answer })),
    outcome: application.outcome,
    locale,
    phoneE164,
    callConsent,
    cv: cv && { name: cv.name, size: cv.size, sha256: cv.sha256 },
  };
}

export function presentMessage(message: Message) {
  return { messageId: message.id, ...shared(message), message: message.message };
}

export const deskPathOf = ({ kind, id }: Pick<Application | Message, 'kind' | 'id'>) =>
  `/desk/${kind}s/${id}`;
