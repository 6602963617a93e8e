import { defineFeature } from '../define-feature.ts';
import { RECORD } from '../records/selection.ts';
import { findSubmission, isErased } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import type { Restoring } from '../store/restore-step.ts';
import { applicantLink, screeningLink } from './link.ts';
import { applicantRoutes } from './routes.ts';
import type { MyApplicationTables } from './tables.ts';

/** Someone who asked to be erased does not have to ask twice. */
async function carryRequests({ from, to }: Restoring<MyApplicationTables>) {
  for (const row of await from.selectFrom('erasure_requests').selectAll().execute()) {
    const submission = await findSubmission(to, row.submission_key);
    if (!submission || isErased(submission)) continue;
    await to
      .insertInto('erasure_requests')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** The applicant's own page, behind the link in their emails. */
export const myApplication = defineFeature({
  create: (services: Services<MyApplicationTables>) => ({
    routes: applicantRoutes(services),
    on: {
      erased: ({ trx, key }) =>
        trx.deleteFrom('erasure_requests').where('submission_key', '=', key).execute(),
    },
    columns: {
      erasureRequestedAt: services.store.db
        .selectFrom('erasure_requests')
        .where('submission_key', '=', RECORD.key)
        .select('requested_at'),
    },
    provides: {
      applicantLink: (db, application) => applicantLink(services, db, application),
      screeningLink: (application) => screeningLink(services, application),
      asksForErasure: () =>
        services.store.db.selectFrom('erasure_requests').select('submission_key').$asScalar(),
    },
    discloses: async (db, { record }) => ({
      ...(await db
        .selectFrom('erasure_requests')
        .select('requested_at as erasureRequestedAt')
        .where('submission_key', '=', record.key)
        .executeTakeFirst()),
    }),
    restore: [{ what: 'requests for erasure', carry: carryRequests }],
  }),
});
