import { tableNames, type Described } from '../../store/schema.ts';
import { withTables, type Db } from '../../store/store.ts';
import { includes, type History } from '../history.ts';
import type { BackupTables } from '../tables.ts';
import type { Fingerprints } from './merge-tables.ts';

const MAX_KEPT = 10;

/**
 * A database as a restore found it. If a later backup turns up, what has changed since the base is
 * what the two do not have in common.
 */
export interface Base {
  history: History;
  fingerprints: Fingerprints;
}

export async function readBases(described: Described): Promise<Base[]> {
  if (!(await tableNames(described)).includes('restore_bases')) return [];
  const rows = withTables<BackupTables>(described.db).selectFrom('restore_bases').selectAll();
  return (await rows.orderBy('id').execute()).map((row) => ({
    history: JSON.parse(row.history) as History,
    fingerprints: JSON.parse(row.fingerprints) as Fingerprints,
  }));
}

/** The latest that both have lived through. */
export function commonBase(bases: Base[], one: History, other: History): Base | undefined {
  let latest: Base | undefined;
  for (const base of bases) {
    const isCommon = includes(one, base.history) && includes(other, base.history);
    if (isCommon && (!latest || includes(base.history, latest.history))) latest = base;
  }
  return latest;
}

export async function keepBases(db: Db<BackupTables>, bases: Base[]): Promise<void> {
  const byHistory = new Map<string, Fingerprints>();
  for (const base of bases) {
    const history = JSON.stringify(base.history);
    byHistory.delete(history);
    byHistory.set(history, base.fingerprints);
  }
  await db.deleteFrom('restore_bases').execute();
  for (const [history, fingerprints] of [...byHistory].slice(-MAX_KEPT)) {
    const row = { history, fingerprints: JSON.stringify(fingerprints) };
    await db.insertInto('restore_bases').values(row).execute();
  }
}
