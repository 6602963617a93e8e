import {
  getOverview,
  MAX_LISTED,
  type Overview,
} from '../../contract/follow-up/staff-operations.ts';
import { route, type Route } from '../../http/route.ts';
import type { Db } from '../../store/store.ts';
import { consentText } from '../../screening/calls/assistant.ts';
import { readIsPaused } from '../../screening/calls/brief.ts';
import { callsWithin } from '../../screening/calls/dial-facts.ts';
import { DECIDED_STATUSES } from '../../screening/calls/next-step.ts';
import { parseReasons } from '../../screening/calls/screening-view.ts';
import type { Calling, Context } from '../context.ts';
import { DAY } from '../../contract/time.ts';
import { staffAddresses } from '../../email/staff-alerts.ts';
import { exhaustedJobs } from './job-views.ts';

const WHO = ['applications.id as applicationId', 'reference', 'applications.name'] as const;

const screened = (db: Db) =>
  db
    .selectFrom('screenings')
    .innerJoin('applications', 'applications.key', 'screenings.submission_key')
    .select(WHO)
    .select(({ fn }) => fn.countAll<number>().over().as('total'))
    .limit(MAX_LISTED);

async function awaitingRelease(db: Db): Promise<Overview['awaitingRelease']> {
  const rows = await screened(db)
    .leftJoin('events', 'events.id', 'applications.event_id')
    .select(['received_at as receivedAt', 'events.name as eventName', 'tablet_id'])
    .where('state', '=', 'awaiting-release')
    .where('status', 'not in', DECIDED_STATUSES)
    .orderBy('applications.id')
    .execute();
  const items = rows.map(({ total: _total, tablet_id, ...row }) => ({
    ...row,
    source: tablet_id === null ? ('poster' as const) : ('kiosk' as const),
  }));
  return { total: rows[0]?.total ?? 0, items };
}

/** A screening leaves this list when its application is given a status, or its doubt is resolved. */
async function needingPerson(db: Db): Promise<Overview['needingPerson']> {
  const erasures = await db
    .selectFrom('erasure_requests')
    .innerJoin('applications', 'applications.key', 'erasure_requests.submission_key')
    .select(WHO)
    .orderBy('requested_at')
    .execute();
  const screenings = await screened(db)
    .select(['note', 'reasons'])
    .where('submission_key', 'not in', db.selectFrom('erasure_requests').select('submission_key'))
    .where((eb) => {
      const isLeftToPerson = eb('next_step', '=', 'person-reviews').or('note', 'is not', null);
      const isOver = eb('state', 'in', ['finished', 'not-called']);
      return eb('state', '=', 'unknown').or(
        eb.and([isOver, isLeftToPerson, eb('status', '=', 'new')]),
      );
    })
    .orderBy((eb) => eb('state', '=', 'unknown'), 'desc')
    .orderBy('applications.id', 'desc')
    .execute();
  const items = [
    ...erasures.map((row) => ({ ...row, why: 'The applicant asks for erasure.' })),
    ...screenings.map(({ total: _total, note, reasons, ...row }) => ({
      ...row,
      why: note ?? parseReasons(reasons).join(' '),
    })),
  ];
  return {
    total: erasures.length + (screenings[0]?.total ?? 0),
    items: items.slice(0, MAX_LISTED),
  };
}

async function describeCalling({ store: { db }, company, now }: Context, calling: Calling) {
  return {
    isPaused: await readIsPaused(db),
    consentText: consentText({ ...calling, company }),
    countries: calling.countries,
    perDay: calling.perDay,
    lines: calling.lines,
    inLastDay: (await callsWithin(db, now(), DAY).execute()).length,
  };
}

export function overviewRoute(context: Context): Route {
  const { store, calling, mailer, receiver } = context;
  return route(getOverview, async () => ({
    calls: calling && (await describeCalling(context, calling)),
    email: mailer && { from: mailer.from(), staff: await staffAddresses(context, store.db) },
    // The rest of the address is often a secret.
    webhook: receiver && { host: new URL(receiver.url).host },
    awaitingRelease: await awaitingRelease(store.db),
    needingPerson: await needingPerson(store.db),
    failedJobs: (await exhaustedJobs(store.db).execute()).length,
  }));
}
