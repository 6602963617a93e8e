import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { announceChange } from './changes.ts';

/** Values are `unknown` because a disk, or another release, may have left anything there. */
interface Schema extends DBSchema {
  entries: { key: string; value: unknown };
  files: { key: string; value: unknown };
  delivered: { key: string; value: unknown };
  device: { key: 'tablet' | 'lastPosition'; value: unknown };
}

const STORES = ['entries', 'files', 'delivered', 'device'] as const;
const PATIENCE_MS = 6_000;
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

async function transact<Transaction extends Reading, Result>(
  begin: (database: IDBPDatabase<Schema>) => Transaction,
  work: (transaction: Transaction) => Promise<Result>,
  patienceMs: number,
): Promise<Result> {
  let transaction: Transaction | undefined;
  let expired = false;

  async function run() {
    try {
      const database = await connect();
      if (expired) throw new Error('The database opened too late.');
      transaction = begin(database);
      const [result] = await Promise.all([work(transaction), transaction.done]);
      return result;
    } catch (error) {
      abort(transaction);
      disconnect();
      throw error;
    }
  }

  // Safari's IndexedDB can neither answer nor fail.
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => {
      expired = true;
      abort(transaction);
      disconnect();
      reject(new DOMException('The storage did not answer.', 'TimeoutError'));
    }, patienceMs);
  });

  // A lost connection shows only when it is used, so a failure gets one more go on a new one.
  const withOneRetry = run().catch((error: unknown) => (expired ? Promise.reject(error) : run()));
  return Promise.race([withOneRetry, deadline]).finally(() => clearTimeout(timer));
}

function abort(transaction: Reading | undefined) {
  try {
    transaction?.abort();
  } catch {
    // It has already ended.
  }
}

export function read<Result>(work: (transaction: Reading) => Promise<Result>): Promise<Result> {
  return transact((database) => database.transaction(STORES, 'readonly'), work, PATIENCE_MS);
}

/** Resolves once the whole of `work` is committed; otherwise none of it is. It may run twice. */
export async function write<Result>(
  work: (transaction: Writing) => Promise<Result>,
  { durability = 'strict', bytes = 0 }: IDBTransactionOptions & { bytes?: number } = {},
): Promise<Result> {
  const result = await transact(
    (database) => database.transaction(STORES, 'readwrite', { durability }),
    work,
    PATIENCE_MS + bytes / SLOWEST_BYTES_PER_MS,
  );
  announceChange();
  return result;
}
