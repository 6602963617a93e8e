import type { FormContext } from '../contract/form-context.ts';
import type { Opening } from '../contract/openings/opening.ts';
import { formQuestionsOf } from '../contract/openings/question.ts';
import { translatedQuestion } from '../contract/openings/translated.ts';
import type { ShownForm } from '../lookups.ts';
import type { Db } from '../store/store.ts';
import { findOffer } from './offers.ts';
import { findOpening } from './read-openings.ts';
import type { OpeningTables } from './tables.ts';

/** The opening and the questions that an applicant saw. What cannot be found is named, not refused. */
export async function findShownForm(
  db: Db<OpeningTables>,
  { openingId, questionsVersion, eventQuestionsVersion, locale = 'en' }: FormContext,
  eventId: number | undefined,
): Promise<ShownForm> {
  const unknown: ShownForm['unknown'] = [];
  let opening: Opening | undefined;
  if (openingId !== undefined) {
    const shown = await findOpening(db, openingId, questionsVersion);
    opening = shown ?? (await findOpening(db, openingId));
    if (!shown) unknown.push(opening ? 'questionsVersion' : 'openingId');
  }

  const offer =
    eventId === undefined ? undefined : await findOffer(db, eventId, eventQuestionsVersion);
  if (eventQuestionsVersion && !offer?.version) unknown.push('eventQuestionsVersion');

  const own = formQuestionsOf(opening?.questions ?? []);
  // A form that names no version of the event's questions did not show them.
  const ofEvent = eventQuestionsVersion ? (offer?.questions ?? []) : [];
  const asked = [...own, ...ofEvent.filter(({ id }) => !own.some((other) => other.id === id))];
  return {
    opening,
    questions: asked.map((question) => translatedQuestion(question, locale)),
    country: offer?.country ?? opening?.country ?? undefined,
    unknown,
  };
}
