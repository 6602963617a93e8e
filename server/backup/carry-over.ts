import Database from 'better-sqlite3';
import { sql } from 'kysely';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import type { Carrying } from './carrying.ts';
import {
  carryAudit,
  carryCallStops,
  carryDoneJobs,
  carryStaff,
  carryTablets,
} from './carry-decisions.ts';
import {
  carryDiscardedCvs,
  carryErasedNotes,
  carryErasures,
  carryNumbers,
} from './carry-erasures.ts';

type Step = [what: string, carry: (carrying: Carrying) => Promise<void>];

const FROM_ANY_DATABASE: Step[] = [
  ['issued numbers', carryNumbers],
  ['erasures', carryErasures],
  ['erased notes', carryErasedNotes],
  ['erased CVs', carryDiscardedCvs],
  ['stopped calls', carryCallStops],
];

/** A server that was started on an empty folder has other staff, and the same ids for other rows. */
const FROM_THE_SAME_INSTALLATION: Step[] = [
  ['staff', carryStaff],
  ['events and tablets', carryTablets],
  ['finished jobs', carryDoneJobs],
  ['the audit record', carryAudit],
];

/** The moment of its first migration tells one installation from another. */
async function foundingOf(db: Db): Promise<string | null | undefined> {
  const { rows } = await sql<{ at: string | null }>`
    select min(timestamp) as at from kysely_migration`.execute(db);
  return rows[0]?.at;
}

/** Damage, or another release's schema, costs only the step that meets it. A full disk stops all. */
async function succeeds(work: () => Promise<boolean | void>): Promise<boolean> {
  try {
    return (await work()) !== false;
  } catch (error) {
    if (error instanceof Database.SqliteError && error.code !== 'SQLITE_FULL') return false;
    throw error;
  }
}

/** Brings into the restored database what must not go back in time, and names what it could not. */
export async function carryOver(services: Services, from: Db | undefined) {
  const { store } = services;
  const carried: string[] = [];
  const steps = [...FROM_ANY_DATABASE, ...FROM_THE_SAME_INSTALLATION];
  if (from) {
    const isSame = await succeeds(
      async () => (await foundingOf(from)) === (await foundingOf(store.db)),
    );
    for (const [what, carry] of isSame ? steps : FROM_ANY_DATABASE) {
      const isCarried = await succeeds(() =>
        store.transaction((to) => carry({ services, from, to })),
      );
      if (isCarried) carried.push(what);
    }
  }
  return { carried, missed: steps.flatMap(([what]) => (carried.includes(what) ? [] : what)) };
}
