import type { Kysely } from 'kysely';
import { StartupError } from '../startup-error.ts';
import { columnsFor, required, type Migration } from './columns.ts';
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
import { keepStopsByNumber } from './migrations/011-stops-by-number.ts';
import { rereadContacts } from './migrations/012-reread-contacts.ts';
import { addTabletMoves } from './migrations/013-tablet-moves.ts';
import { addServiceHealth } from './migrations/014-service-health.ts';
import { addRecognisedText } from './migrations/015-recognised-text.ts';
import { createOpenings } from './migrations/016-openings.ts';
import { addWrittenScreening } from './migrations/017-written-screening.ts';
import { createHandovers } from './migrations/018-handovers.ts';
import { createLetters } from './migrations/019-letters.ts';
import { createIdentity } from './migrations/020-identity.ts';
import { addRestoresAndClock } from './migrations/021-restores-and-clock.ts';
import { createBursts } from './migrations/022-bursts.ts';
import { addSecondFactor } from './migrations/023-second-factor.ts';
import { prepareForGrowth } from './migrations/024-growth.ts';
import { withTables, type Store } from './store.ts';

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
  '011-stops-by-number': keepStopsByNumber,
  '012-reread-contacts': rereadContacts,
  '013-tablet-moves': addTabletMoves,
  '014-service-health': addServiceHealth,
  '015-recognised-text': addRecognisedText,
  '016-openings': createOpenings,
  '017-written-screening': addWrittenScreening,
  '018-handovers': createHandovers,
  '019-letters': createLetters,
  '020-identity': createIdentity,
  '021-restores-and-clock': addRestoresAndClock,
  '022-bursts': createBursts,
  '023-second-factor': addSecondFactor,
  '024-growth': prepareForGrowth,
};

interface MigrationTables {
  kysely_migration: { name: string; timestamp: string };
}

/**
 * Brings the schema up to date in one transaction. Instances that start together take turns.
 * Kysely's migrator is not used: its lock belongs to a session, which a pooler hands to others.
 */
export function migrate(store: Store, settings: Parameters<Migration>[2]): Promise<void> {
  const columns = columnsFor(store.dialect);
  return store.transaction(async (trx) => {
    await store.lock(trx, 'migrations');
    const db = withTables<MigrationTables>(trx);
    await db.schema
      .createTable('kysely_migration')
      .ifNotExists()
      .addColumn('name', 'varchar(255)', (column) => required(column).primaryKey())
      .addColumn('timestamp', 'varchar(255)', required)
      .execute();
    const done = await db.selectFrom('kysely_migration').select('name').execute();
    if (done.some(({ name }) => !(name in MIGRATIONS))) {
      throw new StartupError('This database was written by a newer Hirebell. Upgrade to open it.');
    }
    const inOrder = Object.entries(MIGRATIONS).toSorted(([a], [b]) => a.localeCompare(b));
    for (const [name, up] of inOrder) {
      if (done.some((row) => row.name === name)) continue;
      await up(trx as unknown as Kysely<unknown>, columns, settings);
      const timestamp = new Date().toISOString();
      await db.insertInto('kysely_migration').values({ name, timestamp }).execute();
    }
  });
}
