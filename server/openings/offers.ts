import { isDeepStrictEqual } from 'node:util';
import type { OfferFields, PublicOffer } from '../contract/openings/opening.ts';
import { withoutRule } from '../contract/openings/question.ts';
import { ApiError, invalidFields } from '../http/api-error.ts';
import type { Db, Store } from '../store/store.ts';
import { findOpening, publicOpenings } from './read-openings.ts';
import type { OpeningTables } from './tables.ts';

const NO_OFFER: OfferFields = { openingIds: [], questions: [], country: null };

/** As it was at that version, or else as it is today. Version 0 offers and asks nothing. */
export async function findOffer(db: Db<OpeningTables>, eventId: number, version?: number) {
  const ofEvent = db.selectFrom('offer_versions').selectAll().where('event_id', '=', eventId);
  const query = version ? ofEvent.where('version', '=', version) : ofEvent;
  const row = await query.orderBy('version', 'desc').limit(1).executeTakeFirst();
  const fields = row ? (JSON.parse(row.fields) as OfferFields) : NO_OFFER;
  return { ...fields, version: row?.version ?? 0 };
}

export async function publicOffer(db: Db<OpeningTables>, eventId: number): Promise<PublicOffer> {
  const { openingIds, questions, version, country, languages } = await findOffer(db, eventId);
  const open = openingIds.length > 0 ? await publicOpenings(db) : [];
  return {
    openings: openingIds.flatMap((id) => open.filter(({ openingId }) => openingId === id)),
    questions: questions.map(withoutRule),
    questionsVersion: version,
    country,
    ...(languages && { languages }),
  };
}

export function replaceOffer(
  store: Store<OpeningTables>,
  eventId: number,
  given: OfferFields & { version?: number },
) {
  const languages = [...new Set(given.languages)];
  const offer: OfferFields = {
    openingIds: [...new Set(given.openingIds)],
    questions: given.questions.map((question) => ({ ...question, askedIn: 'form' })),
    country: given.country,
    // English alone is left out, so that saying it makes no new version.
    ...(languages.some((locale) => locale !== 'en') && { languages }),
  };
  return store.transaction(async (trx) => {
    await store.lock(trx, 'openings');
    for (const id of offer.openingIds) {
      if (await findOpening(trx, id)) continue;
      throw invalidFields({ openingIds: `There is no opening ${id}.` });
    }
    const { version: latest, ...before } = await findOffer(trx, eventId);
    if (isDeepStrictEqual(before, offer)) return { ...offer, version: latest };
    if ((given.version ?? latest) !== latest) {
      throw new ApiError('conflict', 'Someone has changed this event’s form since you opened it.');
    }
    const version = latest + 1;
    const row = { event_id: eventId, version, fields: JSON.stringify(offer) };
    await trx.insertInto('offer_versions').values(row).execute();
    return { ...offer, version };
  });
}
