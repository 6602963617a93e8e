import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './store.ts';

class Slot {
  readonly fill: (values: Record<string, unknown>) => unknown;

  constructor(fill: Slot['fill']) {
    this.fill = fill;
  }
}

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
  const byAdapter = new WeakMap<object, Map<string, CompiledQuery<Row>>>();

  function compiled(db: Db<Own>, names: string[]) {
    const { adapter } = db.getExecutor();
    const byNames = byAdapter.get(adapter) ?? new Map<string, CompiledQuery<Row>>();
    const known = byNames.get(names.join());
    if (known) return known;
    const slots = names.map((name) => [name, new Slot((values) => values[name])]);
    const query = build(db, Object.fromEntries(slots) as Values).compile();
    byAdapter.set(adapter, byNames.set(names.join(), query));
    return query;
  }

  return async (db, values) => {
    const given = values as Record<string, unknown>;
    const query = compiled(
      db,
      Object.keys(given).filter((name) => given[name] !== undefined),
    );
    const parameters = query.parameters.map((value) =>
      value instanceof Slot ? value.fill(given) : value,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

/** Of a statement that always gives a row. */
export function theOne<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('The statement gave no row.');
  return row;
}
