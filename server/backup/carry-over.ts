import Database from 'better-sqlite3';
import { sql } from 'kysely';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import { restoreSteps } from './core-steps.ts';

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
  const steps = restoreSteps(services);
  if (from) {
    const isSame = await succeeds(
      async () => (await foundingOf(from)) === (await foundingOf(store.db)),
    );
    for (const { what, needsSameInstallation, carry } of steps) {
      if (needsSameInstallation && !isSame) continue;
      const isCarried = await succeeds(() => store.transaction((to) => carry({ from, to })));
      if (isCarried) carried.push(what);
    }
  }
  return { carried, missed: steps.flatMap(({ what }) => (carried.includes(what) ? [] : what)) };
}
