import type { Generated } from 'kysely';

export interface BackupTables {
  /** See `history.ts`. `reached` is null for the stretch that the database is in. */
  history: { stretch: string; reached: number | null };
  /** See `restore/bases.ts`. Both are JSON. */
  restore_bases: { id: Generated<number>; history: string; fingerprints: string };
}
