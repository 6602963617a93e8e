import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import {
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type QueryResult,
} from 'kysely';
import type { CoreTables } from './store.ts';

// Plain JavaScript, because a thread cannot load TypeScript when the server runs from its sources.
const SOURCE = `
  const { parentPort, workerData: { library, path, pragmas } } = require('node:worker_threads');
  const prepared = new Map();
  let database;

  function rowsOf({ sql, parameters }) {
    if (!database) {
      const opened = new (require(library))(path, { fileMustExist: true });
      for (const pragma of pragmas) opened.pragma(pragma);
      database = opened;
    }
    if (prepared.size === 100) prepared.clear();
    if (!prepared.has(sql)) prepared.set(sql, database.prepare(sql));
    return prepared.get(sql).all(parameters);
  }

  parentPort.on('message', (query) => {
    if (!query) return database?.close(), parentPort.close();
    try {
      parentPort.postMessage({ rows: rowsOf(query) });
    } catch ({ message, code }) {
      parentPort.postMessage({ failure: { message, code } });
    }
  });
`;

type Reply<Row> = QueryResult<Row> | { failure: { message: string; code?: string } };

export type Ask = <Row>(sql: string, parameters?: readonly unknown[]) => Promise<QueryResult<Row>>;

export type SqliteThread = ReturnType<typeof openSqliteThread>;

/** A second connection that cannot write, on a thread that starts with the first query. */
export function openSqliteThread(path: string, pragmas: string[]) {
  let worker: Worker | undefined;
  let isClosed = false;
  let turn: Promise<unknown> = Promise.resolve();

  function start() {
    if (isClosed) throw new Error('driver has already been destroyed');
    const library = createRequire(import.meta.url).resolve('better-sqlite3');
    const workerData = { library, path, pragmas: [...pragmas, 'query_only = ON'] };
    const started = new Worker(SOURCE, { eval: true, execArgv: [], workerData });
    return started.on('error', () => (worker = undefined));
  }

  const ask: Ask = async <Row>(sql: string, parameters: readonly unknown[] = []) => {
    worker ??= start();
    worker.postMessage({ sql, parameters });
    const [reply] = (await once(worker, 'message')) as [Reply<Row>];
    if ('failure' in reply) throw Object.assign(new Error(reply.failure.message), reply.failure);
    return reply;
  };

  /** While `work` runs, the thread reads nothing else. */
  const inTurn = <Result>(work: (ask: Ask) => Promise<Result>): Promise<Result> => {
    const result = turn.then(() => work(ask));
    turn = result.catch(() => {});
    return result;
  };

  const connection: DatabaseConnection = {
    executeQuery: ({ sql, parameters }) => inTurn(() => ask(sql, parameters)),
    async *streamQuery(query) {
      yield await this.executeQuery(query);
    },
  };
  const driver = new DummyDriver();
  driver.acquireConnection = () => Promise.resolve(connection);

  return {
    db: new Kysely<CoreTables>({
      dialect: {
        createDriver: () => driver,
        createAdapter: () => new SqliteAdapter(),
        createQueryCompiler: () => new SqliteQueryCompiler(),
        createIntrospector: (db) => new SqliteIntrospector(db),
      },
    }),
    inTurn,
    close: () =>
      inTurn(async () => {
        const ending = worker;
        [worker, isClosed] = [undefined, true];
        ending?.postMessage(null);
        if (ending) await once(ending, 'exit');
      }),
  };
}
