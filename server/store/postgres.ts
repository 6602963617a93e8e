import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';
import type { CoreTables, Store } from './store.ts';

const CONNECT_TIMEOUT_MS = 15_000;

export function openPostgres(connectionString: string, log: Log): Store {
  // Counts and sums come as numbers, as they do from SQLite.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  // An unheard error ends the process, and the pool hears only those of idle connections.
  pool.on('connect', (client) => {
    client.on('error', (error) => log.warn({ error }, 'database connection lost'));
  });
  pool.on('error', () => {});

  const db = new Kysely<CoreTables>({ dialect: new PostgresDialect({ pool }) });
  return {
    db,
    readOnly: db,
    dialect: 'postgres',
    sqlitePath: null,
    transaction: (work) => db.transaction().execute(work),
    async lock(trx, name) {
      await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(trx);
    },
    checkpoint: () => Promise.resolve(),
    // Autovacuum reuses the space in its own time.
    scrub: () => Promise.resolve(true),
    close: () => db.destroy(),
  };
}
