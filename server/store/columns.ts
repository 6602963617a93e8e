import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';
import type { Settings } from '../settings.ts';
import type { Dialect } from './store.ts';

/** What a migration needs to say the same thing to both databases. */
export function columnsFor(dialect: Dialect) {
  const isPostgres = dialect === 'postgres';
  return {
    dialect,
    bytes: isPostgres ? ('bytea' as const) : ('blob' as const),
    /** `Date.toISOString()` as text, which sorts by time under a bytewise collation. */
    instant: isPostgres ? sql`text collate "C"` : sql`text`,
    /** For an `integer` column: a primary key whose numbers are never issued twice. */
    id: (column: ColumnDefinitionBuilder) =>
      isPostgres
        ? column.generatedByDefaultAsIdentity().primaryKey()
        : column.primaryKey().autoIncrement(),
  };
}

export type Migration = (
  db: Kysely<unknown>,
  columns: ReturnType<typeof columnsFor>,
  settings: Pick<Settings, 'DEFAULT_COUNTRY'>,
) => Promise<void>;

export const required = (column: ColumnDefinitionBuilder) => column.notNull();
