import { CompiledQuery } from 'kysely';
import type { Db, Store, Trx } from './store.ts';

const MAX_GROUP = 64;

const SAVEPOINT = CompiledQuery.raw('savepoint member');
const UNDO = CompiledQuery.raw('rollback to member');
const RELEASE = CompiledQuery.raw('release member');

interface Member {
  /** Does the work, and gives back the way to report its result once that is durable. */
  run: (trx: Trx) => Promise<() => void>;
  reject: (error: unknown) => void;
}

/** A member that fails is undone alone. If SQLite gave up the whole transaction, all fail. */
async function runIsolated(trx: Trx, member: Member): Promise<() => void> {
  await trx.executeQuery(SAVEPOINT);
  const report = await member.run(trx).catch(async (error: unknown) => {
    await trx.executeQuery(UNDO).catch(() => Promise.reject(error));
    return () => member.reject(error);
  });
  await trx.executeQuery(RELEASE);
  return report;
}

/**
 * Transactions that are asked for in the same turn of the event loop run one after another and
 * share one commit, and so one wait for the disk. None is reported before that commit.
 */
export function groupCommit(db: Db, afterCommit: () => void): Store['transaction'] {
  const waiting: Member[] = [];

  async function commitGroup() {
    const group = waiting.splice(0, MAX_GROUP);
    if (waiting.length > 0) setImmediate(() => void commitGroup());
    try {
      const reports = await db.transaction().execute(async (trx) => {
        const done: (() => void)[] = [];
        for (const member of group) {
          done.push(await (group.length === 1 ? member.run(trx) : runIsolated(trx, member)));
        }
        return done;
      });
      for (const report of reports) report();
      // The answers go out first.
      setImmediate(afterCommit);
    } catch (error) {
      for (const member of group) member.reject(error);
    }
  }

  return (work) =>
    new Promise((resolve, reject) => {
      async function run(trx: Trx) {
        const result = await work(trx);
        return () => resolve(result);
      }
      if (waiting.push({ run, reject }) === 1) setImmediate(() => void commitGroup());
    });
}
