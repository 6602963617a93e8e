import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { SECOND } from '../server/contract/time.ts';
import { announceChange } from './changes.ts';
import { whilePageActive } from './back-forward-cache.ts';

/** Values are `unknown` because a disk, or another release, may have left anything there. */
interface Schema extends DBSchema {
  entries: { key: string; value: unknown };
  files: { key: string; value: unknown };
  delivered: { key: string; value: unknown };
  device: { key: 'tablet' | 'lastPosition' | `draft:${string}`; value: unknown };
}

const STORES = ['entries', 'files', 'delivered', 'device'] as const;
const PATIENCE_MS = 6 * SECOND;
const SLOWEST_BYTES_PER_MS = 1_000;

export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;
export type Reading = IDBPTransaction<Schema, typeof STORES, 'readonly'> | Writing;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

function connect() {
  // No version is asked for, so that this release still opens what a later one has upgraded.
  connection ??= openDB<Schema>('hirebell', undefined, {
    upgrade(database) {
      for (const store of STORES) database.createObjectStore(store);
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  return connection;
}

/** Why a transaction was given up, when it did not fail by itself. */
const PAGE_FROZEN = new DOMException('The page was put to sleep.', 'AbortError');
const TIMED_OUT = new DOMException('The storage did not answer.', 'TimeoutError');

interface Job<Transaction, Result> {
  begin: (database: IDBPDatabase<Schema>) => Transaction;
  work: (transaction: Transaction) => Promise<Result>;
  patienceMs: number;
}

function runOnce<Transaction extends Reading, Result>(job: Job<Transaction, Result>) {
  let transaction: Transaction | undefined;
  let givenUpFor: DOMException | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function onFreeze() {
    givenUpFor ??= PAGE_FROZEN;
    abort(transaction);
  }

  async function run() {
    const database = await connect();
    if (givenUpFor) throw givenUpFor;
    transaction = job.begin(database);
    const [result] = await Promise.all([job.work(transaction), transaction.done]);
    return result;
  }

  // In Safari a request to IndexedDB can hang, with neither a result nor an error.
  const deadline = () =>
    new Promise<never>((_resolve, reject) => {
      timer = setTimeout(() => reject((givenUpFor ??= TIMED_OUT)), job.patienceMs);
    });

  return whilePageActive(() => Promise.race([run(), deadline()]), onFreeze)
    .catch((error: unknown) => {
      abort(transaction);
      disconnect();
      throw givenUpFor ?? error;
    })
    .finally(() => clearTimeout(timer));
}

async function transact<Transaction extends Reading, Result>(
  job: Job<Transaction, Result>,
  isRetry = false,
): Promise<Result> {
  try {
    return await runOnce(job);
  } catch (error) {
    if (error === PAGE_FROZEN) return transact(job, isRetry);
    if (error === TIMED_OUT || isRetry) throw error;
    // A lost connection shows only when it is used, so a failure gets one more go on a new one.
    return transact(job, true);
  }
}

function abort(transaction: Reading | undefined) {
  try {
    transaction?.abort();
  } catch {
    // It has already ended.
  }
}

/**
 * Makes several requests at once. A store may throw before it returns a promise, and the
 * rejections of the requests already made must still be handled.
 */
export async function together(...requests: (() => unknown)[]): Promise<void> {
  await Promise.all(requests.map(async (request) => await request()));
}

export function read<Result>(work: (transaction: Reading) => Promise<Result>): Promise<Result> {
  return transact({
    begin: (database) => database.transaction(STORES, 'readonly'),
    work,
    patienceMs: PATIENCE_MS,
  });
}

interface WriteOptions extends IDBTransactionOptions {
  bytes?: number;
  /** For a change that no other part shows. */
  isQuiet?: boolean;
}

/** Resolves once the whole of `work` is committed; otherwise none of it is. It may run twice. */
export async function write<Result>(
  work: (transaction: Writing) => Promise<Result>,
  { durability = 'strict', bytes = 0, isQuiet }: WriteOptions = {},
): Promise<Result> {
  const result = await transact({
    begin: (database) => database.transaction(STORES, 'readwrite', { durability }),
    work,
    patienceMs: PATIENCE_MS + bytes / SLOWEST_BYTES_PER_MS,
  });
  if (!isQuiet) announceChange();
  return result;
}
