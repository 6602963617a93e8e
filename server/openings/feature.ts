import { openingSlugIn } from '../contract/paths.ts';
import { defineFeature } from '../define-feature.ts';
import { RECORD } from '../records/selection.ts';
import type { Services } from '../services.ts';
import { withTables } from '../store/store.ts';
import { publicOffer } from './offers.ts';
import { findOpening, findOpeningAt, publicOpenings, toPublicOpening } from './read-openings.ts';
import { restoreOpenings } from './restore.ts';
import { openingRoutes } from './routes.ts';
import { findShownForm } from './shown-form.ts';
import type { OpeningTables } from './tables.ts';

export const openings = defineFeature({
  create(services: Services<OpeningTables>) {
    const { db } = services.store;
    return {
      routes: openingRoutes(services),
      columns: {
        openingTitle: db.selectFrom('openings').where('id', '=', RECORD.openingId).select('title'),
      },
      provides: {
        opening: (trx, id, version) => findOpening(withTables<OpeningTables>(trx), id, version),
        offer: (trx, eventId) => publicOffer(withTables<OpeningTables>(trx), eventId),
        shownForm: (context, eventId) => findShownForm(db, context, eventId),
      },
      async pageData(path) {
        const slug = openingSlugIn(path);
        if (!slug) return path === '/find-work' ? { openings: await publicOpenings(db) } : {};
        const found = await findOpeningAt(db, slug);
        const opening = found ? toPublicOpening(found) : null;
        return { openings: await publicOpenings(db), opening };
      },
      restore: [restoreOpenings],
    };
  },
});
