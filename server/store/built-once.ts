import { SqliteAdapter, type Compilable, type CompiledQuery, type Insertable } from 'kysely';
import type { CoreTables, Db } from './store.ts';

class Slot {
  readonly fill: (values: Record<string, unknown>) => unknown;

  constructor(fill: Slot['fill']) {
    this.fill = fill;
  }
}

interface Built<Row> {
  names: string[];
  query: CompiledQuery<Row>;
}

const isSame = (a: string[], b: string[]) =>
  a.length === b.length && a.every((name, at) => name === b[at]);

/** In a statement that is built once, a value that is worked out at every run, such as the time. */
export const atEachRun = <Value>(value: () => Value) => new Slot(value) as Value;

type Build<Values, Row, Own> = (db: Db<Own>, values: Values) => Compilable<Row>;

function executeBuilt<Values extends object, Row, Own>(build: Build<Values, Row, Own>) {
  // A database and its transactions share one adapter.
  const byAdapter = new WeakMap<object, Built<Row>[]>();

  function compiled(db: Db<Own>, names: string[]) {
    const { adapter } = db.getExecutor();
    const all = byAdapter.get(adapter) ?? [];
    const known = all.find((one) => isSame(one.names, names));
    if (known) return known.query;
    const slots = names.map((name) => [name, new Slot((values) => values[name])]);
    const query = build(db, Object.fromEntries(slots) as Values).compile();
    byAdapter.set(adapter, [...all, { names, query }]);
    return query;
  }

  return (db: Db<Own>, values: Values) => {
    const given = values as Record<string, unknown>;
    const names = Object.keys(given).filter((name) => given[name] !== undefined);
    const { query, queryId, sql, parameters } = compiled(db, names);
    const filled = parameters.map((value) => (value instanceof Slot ? value.fill(given) : value));
    return db.executeQuery<Row>({ query, queryId, sql, parameters: filled });
  };
}

/**
 * For the statements of every submission: Kysely takes longer to build one than SQLite to run it.
 * `build` is given stand-ins for the values, so it may pass them on but never look at them. It is
 * called again for values with other names.
 */
export function builtOnce<Values extends object, Row, Own = unknown>(
  build: Build<Values, Row, Own>,
): (db: Db<Own>, values: Values) => Promise<Row[]> {
  const execute = executeBuilt(build);
  return async (db, values) => (await execute(db, values)).rows;
}

/** An insert, built once, that gives the new id. SQLite tells it unasked, in half the time. */
export function insertGivingId<Table extends 'submissions' | 'cvs'>(table: Table) {
  const execute = executeBuilt((db: Db, row: Insertable<CoreTables[Table]>) => {
    const insert = db.insertInto(table).values(row);
    const isSqlite = db.getExecutor().adapter instanceof SqliteAdapter;
    return (isSqlite ? insert : insert.returning('id')) as Compilable<{ id: number }>;
  });
  return async (db: Db, row: Insertable<CoreTables[Table]>) => {
    const { insertId, rows } = await execute(db, row);
    return insertId === undefined ? theOne(rows).id : Number(insertId);
  };
}

/** Of a statement that always gives a row. */
export function theOne<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('The statement gave no row.');
  return row;
}
