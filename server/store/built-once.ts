import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './store.ts';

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

/**
 * For the statements of every submission: Kysely takes longer to build one than SQLite to run it.
 * `build` is given stand-ins for the values, so it may pass them on but never look at them. It is
 * called again for values with other names.
 */
export function builtOnce<Values extends object, Row, Own = unknown>(
  build: (db: Db<Own>, values: Values) => Compilable<Row>,
): (db: Db<Own>, values: Values) => Promise<Row[]> {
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

  return async (db, values) => {
    const given = values as Record<string, unknown>;
    const names = Object.keys(given).filter((name) => given[name] !== undefined);
    const { query, queryId, sql, parameters } = compiled(db, names);
    const filled = parameters.map((value) => (value instanceof Slot ? value.fill(given) : value));
    return (await db.executeQuery<Row>({ query, queryId, sql, parameters: filled })).rows;
  };
}

/** Of a statement that always gives a row. */
export function theOne<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('The statement gave no row.');
  return row;
}
