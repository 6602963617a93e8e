import type { Services } from '../../services.ts';
import type { RestoreStep } from '../../store/restore-step.ts';
import { lastNumbers, raiseNumbers, type Described } from '../../store/schema.ts';
import { withTables, type Db } from '../../store/store.ts';
import { isMissingTable, isRefusal, unlessRefused } from '../errors.ts';
import { beginStretch, foundingOf, includes, readHistory, type History } from '../history.ts';
import type { BackupTables } from '../tables.ts';
import { commonBase, keepBases, readBases, type Base } from './bases.ts';
import { restoreSteps } from './core-steps.ts';
import { fingerprint, mergeTables } from './merge-tables.ts';
import { skipNumbers } from './numbers.ts';

/** What the replaced database is to the backup. Only a `newer` one knows what came after it. */
export type Relation = 'newer' | 'older' | 'parted' | 'foreign' | 'unread';

export interface Carried {
  relation: Relation;
  /** The steps that took what it had, and those that could not. */
  carried: string[];
  missed: string[];
}

async function compare(from: Described, to: Described, backup: History) {
  if ((await foundingOf(from.db)) !== (await foundingOf(to.db))) {
    return { relation: 'foreign' as Relation };
  }
  const history = await readHistory(from);
  const otherwise = includes(backup, history) ? 'older' : 'parted';
  return { relation: (includes(history, backup) ? 'newer' : otherwise) as Relation, history };
}

/** Damage costs only the step that meets it. Undefined: an earlier release kept none of this. */
function runStep({ store }: Services, step: RestoreStep, from: Described, base: Base | undefined) {
  const { tables, carry } = step;
  return store
    .transaction(async (to) => {
      const isWhole =
        !tables ||
        (base !== undefined &&
          (await mergeTables(from, { ...store, db: to }, tables, base.fingerprints)));
      await carry?.({ from: from.db, to, isMerged: base !== undefined });
      return isWhole;
    })
    .catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      return isMissingTable(error) ? undefined : false;
    });
}

/** Brings into the restored database what must not go back in time, and names what it could not. */
export async function carryOver(
  services: Services,
  replaced: Db | undefined,
  history: History,
): Promise<Carried> {
  const { store, now } = services;
  const steps = restoreSteps(services);
  const tables = steps.flatMap((step) => step.tables ?? []);
  const from = replaced && { db: replaced, dialect: store.dialect };
  const compared = from && (await unlessRefused(() => compare(from, store, history)));
  const { relation = 'unread', history: theirs } = compared ?? {};

  const bases = await readBases(store);
  if (from && theirs) {
    bases.push(...((await unlessRefused(() => readBases(from))) ?? []));
    const fingerprints = await unlessRefused(() => fingerprint(from, tables));
    if (fingerprints) bases.push({ history: theirs, fingerprints });
  }
  const own = { history, fingerprints: await fingerprint(store, tables) };
  const base = theirs && (relation === 'newer' ? own : commonBase(bases, history, theirs));

  // Numbers come first, since steps add rows.
  const issued = from && (await unlessRefused(() => lastNumbers(from)));
  await raiseNumbers(store, (table) => issued?.get(table) ?? 0);
  if (relation !== 'newer') await skipNumbers(store, now());

  const result: Carried = { relation, carried: [], missed: [] };
  for (const step of steps) {
    const canRun = from && (theirs || !step.needsSameInstallation);
    const isCarried = canRun ? await runStep(services, step, from, base) : false;
    if (isCarried !== undefined) result[isCarried ? 'carried' : 'missed'].push(step.what);
  }

  const isMerged = steps.every((step) => !step.tables || !result.missed.includes(step.what));
  await store.transaction(async (trx) => {
    await beginStretch(
      withTables<BackupTables>(trx),
      theirs && isMerged ? [history, theirs] : [history],
    );
    await keepBases(withTables<BackupTables>(trx), [...bases, own]);
  });
  return result;
}
