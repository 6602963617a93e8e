import { createHash } from 'node:crypto';
import { sql, type Kysely } from 'kysely';
import { MEGABYTE } from '../../contract/format-size.ts';
import { StartupError } from '../../startup-error.ts';
import { columnNames, type Described } from '../../store/schema.ts';

type Row = Record<string, unknown>;

const BATCH_ROWS = 500;
const BATCH_BYTES = 8 * MEGABYTE;

const untyped = ({ db }: Described) => db as unknown as Kysely<Record<string, Row>>;

/** Sums the rows' hashes, since the two databases give rows in different orders. */
function createTally(columns: string[]) {
  const tally = { rows: 0, sum: 0n, largest: 1, add };
  function add(row: Row): number {
    const hash = createHash('sha256');
    let size = 0;
    for (const value of columns.map((column) => row[column])) {
      const bytes = Buffer.isBuffer(value) ? value : Buffer.from(JSON.stringify(value));
      hash.update(`${bytes.length}:`).update(bytes);
      size += bytes.length;
    }
    tally.rows++;
    tally.sum += BigInt(`0x${hash.digest('hex')}`);
    tally.largest = Math.max(tally.largest, size);
    return size;
  }
  return tally;
}

async function* readBack({ db }: Described, table: string, columns: string[], rowBytes: number) {
  const count = Math.min(Math.ceil(BATCH_BYTES / rowBytes), BATCH_ROWS);
  await sql`declare moved no scroll cursor for
    select ${sql.join(columns.map((name) => sql.id(name)))} from ${sql.id(table)}`.execute(db);
  const next = async () => (await sql<Row>`fetch ${sql.lit(count)} from moved`.execute(db)).rows;
  for (let rows = await next(); rows.length > 0; rows = await next()) yield* rows;
  await sql`close moved`.execute(db);
}

/** Copies every row, reads them all back and compares every value. Gives how many there are. */
export async function copyTable(from: Described, to: Described, table: string): Promise<number> {
  const columns = await columnNames(to, table);
  const lost = (await columnNames(from, table)).filter((name) => !columns.includes(name));
  if (lost.length > 0) throw new StartupError(`PostgreSQL has no place for ${table}.${lost[0]}.`);

  const sent = createTally(columns);
  const batch: Row[] = [];
  let bytes = 0;
  async function flush() {
    if (batch.length > 0) await untyped(to).insertInto(table).values(batch.splice(0)).execute();
    bytes = 0;
  }
  for await (const row of untyped(from).selectFrom(table).select(columns).stream()) {
    bytes += sent.add(row);
    if (batch.push(row) === BATCH_ROWS || bytes >= BATCH_BYTES) await flush();
  }
  await flush();

  const arrived = createTally(columns);
  for await (const row of readBack(to, table, columns, sent.largest)) arrived.add(row);
  if (arrived.rows === sent.rows && arrived.sum === sent.sum) return sent.rows;
  throw new StartupError(`The table ${table} did not arrive as it was sent.`);
}
