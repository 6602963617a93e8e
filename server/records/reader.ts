import { sql, type SelectQueryBuilder } from 'kysely';
import { MAX_SAME_EMAIL } from '../contract/desk/inbox-records.ts';
import type { CoreTables, Db } from '../store/store.ts';
import type { RecordTables, SubmissionKind } from '../store/tables/records.ts';
import { answersUnder } from './answers.ts';
import type { Application, RecordsByKind } from './model.ts';
import { placeColumn } from './order.ts';
import { tableOf, toApplication, toMessage, withRecords } from './rows.ts';
import {
  conditionFor,
  SHARED_COLUMNS,
  type Columns,
  type FilterCondition,
  type Selection,
} from './selection.ts';

type Identity = Pick<Application, 'id' | 'key'>;

/** The one way to read applications and messages, with what other features add to them. */
export interface RecordReader {
  /** Newest first, unless the selection says otherwise. */
  list: <Kind extends SubmissionKind>(
    db: Db,
    kind: Kind,
    selection: Selection,
  ) => Promise<RecordsByKind[Kind][]>;
  /** By its number or its key. */
  find: <Kind extends SubmissionKind>(
    db: Db,
    kind: Kind,
    numberOrKey: number | string,
  ) => Promise<RecordsByKind[Kind] | undefined>;
  /** The application under a key that is known to have one. */
  application: (locked: { trx: Db; key: string }) => Promise<Application>;
  keys: (db: Db, kind: SubmissionKind, selection: Selection) => Promise<Identity[]>;
  /** It stops at the selection's limit. */
  count: (db: Db, kind: SubmissionKind, selection: Selection) => Promise<number>;
}

type Query = SelectQueryBuilder<
  CoreTables & { record: RecordTables['messages'] },
  'record',
  object
>;

const from = (db: Db, kind: SubmissionKind) =>
  withRecords(db).selectFrom(`${tableOf(kind)} as record`) as unknown as Query;

const sameEmailCount = (kind: SubmissionKind) =>
  sql<number>`(select count(*) from (
    select 1 from ${sql.table(tableOf(kind))} as other
    where other.email_normalised = record.email_normalised limit ${sql.lit(MAX_SAME_EMAIL)}
  ) as others)`.as('sameEmailCount');

export function createReader(
  features: { columns?: Columns; condition?: FilterCondition }[],
): RecordReader {
  const limited = (query: Query, { limit }: Selection) =>
    limit === undefined ? query : query.limit(limit);
  const ordered = (query: Query, { filters, isOldestFirst }: Selection) =>
    query.orderBy(placeColumn(filters?.sort), isOldestFirst ? 'asc' : 'desc');
  const matching = (db: Db, kind: SubmissionKind, selection: Selection) =>
    limited(from(db, kind).where(conditionFor(selection, features)), selection);

  async function read<Kind extends SubmissionKind>(db: Db, kind: Kind, query: Query) {
    const added = features
      .flatMap((feature) => Object.entries(feature.columns ?? {}))
      .filter(([name]) => kind === 'application' || SHARED_COLUMNS.includes(name));
    const whole = query
      .selectAll('record')
      .select([sameEmailCount(kind), ...added.map(([name, value]) => sql`${value}`.as(name))]);
    if (kind === 'message') {
      const rows = await whole.$castTo<Parameters<typeof toMessage>[0]>().execute();
      return rows.map(toMessage) as RecordsByKind[Kind][];
    }
    const rows = await whole
      .leftJoin('cvs', (join) =>
        join.onRef('cvs.submission_key', '=', 'record.key').on('cvs.is_current', '=', 1),
      )
      .select(['cvs.id as cvId', 'cvs.name as cvName', 'cvs.size', 'cvs.sha256', 'cvs.format'])
      .$castTo<Parameters<typeof toApplication>[0]>()
      .execute();
    const keys = rows.map(({ key }) => key);
    const answers = await answersUnder(db, keys);
    return rows.map((row) => toApplication(row, answers.get(row.key))) as RecordsByKind[Kind][];
  }

  const reader: RecordReader = {
    list(db, kind, selection) {
      // The numbers are found first, so that joins and counts are paid for these rows alone.
      const ids = ordered(matching(db, kind, selection), selection).select('record.id');
      return read(db, kind, ordered(from(db, kind).where('record.id', 'in', ids), selection));
    },
    async find(db, kind, numberOrKey) {
      const column = typeof numberOrKey === 'number' ? 'record.id' : 'record.key';
      const [record] = await read(db, kind, from(db, kind).where(column, '=', numberOrKey));
      return record;
    },
    async application({ trx, key }) {
      const application = await reader.find(trx, 'application', key);
      if (!application) throw new Error('No application has this key.');
      return application;
    },
    keys: (db, kind, selection) =>
      ordered(matching(db, kind, selection), selection)
        .select(['record.id', 'record.key'])
        .execute(),
    async count(db, kind, selection) {
      const { count } = await db
        .selectFrom(matching(db, kind, selection).select('record.id').as('matches'))
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      return count;
    },
  };
  return reader;
}
