import {
  REPORT_ATTEMPT_HEADER,
  REPORT_SECRET_HEADER,
  reportCall,
} from '../../contract/follow-up/service-operations.ts';
import { ApiError } from '../../http/api-error.ts';
import { route, type Route } from '../../http/route.ts';
import type { Services } from '../../services.ts';
import type { Db } from '../../store/store.ts';
import { isSameSecret, signFor } from '../../tokens.ts';
import type { ScreeningTables } from '../tables.ts';
import { applyReport } from './apply-report.ts';
import { findAttempt } from './attempt.ts';
import { readMessage, type Report } from './report.ts';

/** A report repeats the whole conversation in several forms. */
const MAX_REPORT_BYTES = 5 * 1024 * 1024;

export const reportSecret = (db: Db) => signFor(db, 'call-reports');

/** A report can overtake the answer that tells us the call's id, and may name no call at all. */
async function attemptBehind(
  db: Db<ScreeningTables>,
  { platformId, name }: Report,
  nameInHeader: string,
) {
  const byId =
    platformId &&
    (await db
      .selectFrom('call_attempts')
      .selectAll()
      .where('platform_id', '=', platformId)
      .executeTakeFirst());
  if (byId) return byId;
  const byName = await findAttempt(db, name ?? nameInHeader);
  return platformId && byName?.platform_id ? undefined : byName;
}

export function reportRoute(services: Services<ScreeningTables>): Route {
  const { db } = services.store;
  return route(
    reportCall,
    async ({ ctx, body }) => {
      const report = readMessage(body.message);
      const attempt = report && (await attemptBehind(db, report, ctx.get(REPORT_ATTEMPT_HEADER)));
      if (report && attempt) await applyReport(services, attempt, report);
      return {};
    },
    {
      maxJsonBytes: MAX_REPORT_BYTES,
      async before(ctx) {
        if (isSameSecret(ctx.get(REPORT_SECRET_HEADER), await reportSecret(db))) return;
        throw new ApiError(
          'unauthorized',
          `Send the secret of the call in ${REPORT_SECRET_HEADER}.`,
        );
      },
    },
  );
}
