import { PAIRING_CODE_HOURS } from '../contract/events/pairing.ts';
import { HOUR } from '../contract/time.ts';
import { defineFeature } from '../define-feature.ts';
import { RECORD } from '../records/selection.ts';
import type { Services } from '../services.ts';
import { eventRoutes } from './event-routes.ts';
import { heldCvRoutes } from './late-cvs/held-cv-routes.ts';
import { cvLinkRoutes } from './late-cvs/link-routes.ts';
import { noteRoute } from './notes/note-route.ts';
import { takeRatingFromNote } from './notes/store-note.ts';
import { eventRestoreSteps } from './restore.ts';
import type { EventTables } from './tables.ts';
import { recordArrival } from './tablets/record-arrival.ts';
import { tabletRoutes } from './tablets/tablet-routes.ts';
import { tabletFromToken } from './tablets/tokens.ts';
import { keepErased, unmatchedRoutes } from './unmatched.ts';

export const events = defineFeature({
  create(services: Services<EventTables>) {
    const { db } = services.store;
    const event = db.selectFrom('events').where('events.id', '=', RECORD.eventId);
    return {
      routes: [
        ...eventRoutes(services),
        ...tabletRoutes(services),
        noteRoute(services),
        ...cvLinkRoutes(services),
        ...heldCvRoutes(services),
        ...unmatchedRoutes(services),
      ],
      on: {
        async received(locked, arrival) {
          await recordArrival(services, locked, arrival);
          await takeRatingFromNote(locked);
        },
        erased: keepErased,
      },
      columns: {
        eventName: event.select('name'),
        eventZone: event.select('time_zone'),
        tabletName: db
          .selectFrom('tablets')
          .where('tablet_id', '=', RECORD.tabletId)
          .select('name'),
      },
      provides: {
        tabletFromToken: (token) => tabletFromToken(db, token),
        events: () =>
          db.selectFrom('events').select(['id as eventId', 'name']).orderBy('id', 'desc').execute(),
      },
      timeLimits: { pairing_codes: { issued_at: 0, expires_at: PAIRING_CODE_HOURS * HOUR } },
      async discloses(own, { record }) {
        const discarded = own.selectFrom('discarded_cvs').where('submission_key', '=', record.key);
        const files = await discarded.select('sha256').execute();
        return { erasedFiles: files.map(({ sha256 }) => sha256) };
      },
      restore: eventRestoreSteps(services),
      afterRestore: (trx) => trx.deleteFrom('pairing_codes').execute(),
    };
  },
});
