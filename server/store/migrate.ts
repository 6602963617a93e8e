import { Migrator, type Kysely } from 'kysely';
import { StartupError } from '../startup-error.ts';
import { columnsFor, type Migration } from './columns.ts';
import { createRecords } from './migrations/001-records.ts';
import { createJobs } from './migrations/002-jobs.ts';
import { createServerState } from './migrations/003-server-state.ts';
import { createAccounts } from './migrations/004-accounts.ts';
import { createSearch } from './migrations/005-search.ts';
import { createAudit } from './migrations/006-audit.ts';
import { createTablets } from './migrations/007-tablets.ts';
import { createFollowUp } from './migrations/008-follow-up.ts';
import { addMoreFields } from './migrations/009-more-fields.ts';
import { rebuildSearchIndex } from './migrations/010-search-positions.ts';
import { createOpenings } from './migrations/016-openings.ts';
import type { Store } from './store.ts';

/** A released migration is never edited or renamed: a change to the schema is a new one. */
const MIGRATIONS: Record<string, Migration> = {
  '001-records': createRecords,
  '002-jobs': createJobs,
  '003-server-state': createServerState,
  '004-accounts': createAccounts,
  '005-search': createSearch,
  '006-audit': createAudit,
  '007-tablets': createTablets,
  '008-follow-up': createFollowUp,
  '009-more-fields': addMoreFields,
  '010-search-positions': rebuildSearchIndex,
  '016-openings': createOpenings,
};

/** Brings the schema up to date in one transaction. Instances that start together take turns. */
export async function migrate({ db, dialect }: Store): Promise<void> {
  const columns = columnsFor(dialect);
  const migrations = Object.entries(MIGRATIONS).map(
    ([name, up]) => [name, { up: (trx: Kysely<unknown>) => up(trx, columns) }] as const,
  );
  const provider = { getMigrations: () => Promise.resolve(Object.fromEntries(migrations)) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new StartupError('This database was written by a newer Hirebell. Upgrade to open it.');
  }
  throw error instanceof Error ? error : new Error('A migration failed.', { cause: error });
}
