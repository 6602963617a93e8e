import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import { MAX_SAME_EMAIL } from '../contract/desk/inbox-records.ts';
import { after } from '../contract/time.ts';
import { atEachRun, builtOnce, theOne } from '../store/built-once.ts';
import type { CoreTables, Db } from '../store/store.ts';
import type { RecordTables, SubmissionKind } from '../store/tables/records.ts';
import { answersUnder } from './answers.ts';
import type { Application, FilledForm, RecordsByKind } from './model.ts';
import { placeColumn } from './order.ts';
import {
  FORM_COLUMNS,
  tableOf,
  toApplication,
  toFilledForm,
  toMessage,
  withRecords,
} from './rows.ts';
import {
  conditionFor,
  SHARED_COLUMNS,
  type Ago,
  type Columns,
  type FilterCondition,
  type Finder,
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
  /** A small part of that application, for work that every arrival waits for. */
  filledForm: (locked: { trx: Db; key: string }) => Promise<FilledForm>;
  keys: (db: Db, kind: SubmissionKind, selection: Selection) => Promise<Identity[]>;
  /** In the list's order. They come as one value, so even a great many are read in a moment. */
  numbers: (db: Db, kind: SubmissionKind, selection: Selection) => Promise<number[]>;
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

const selectForm = builtOnce((db, { key }: { key: string }) =>
  withRecords(db).selectFrom('applications').select(FORM_COLUMNS).where('key', '=', key),
);

const direction = ({ isOldestFirst }: Selection) => (isOldestFirst ? 'asc' : 'desc');

async function toRecords<Kind extends SubmissionKind>(db: Db, kind: Kind, found: object[]) {
  if (kind === 'message') {
    return (found as Parameters<typeof toMessage>[0][]).map(toMessage) as RecordsByKind[Kind][];
  }
  const rows = found as Parameters<typeof toApplication>[0][];
  const keys = rows.map(({ key }) => key);
  const answers = await answersUnder(db, keys);
  return rows.map((row) => toApplication(row, answers.get(row.key))) as RecordsByKind[Kind][];
}

export function createReader(
  features: { columns?: Columns; condition?: FilterCondition; finds?: Finder }[],
  now: () => Date,
): RecordReader {
  const ago: Ago = (ms) => after(now(), -ms).toISOString();

  async function matching(db: Db, kind: SubmissionKind, selection: Selection) {
    const { filters = {}, limit } = selection;
    const found = await features.find(({ finds }) => finds)?.finds?.(filters);
    // What was found leads, and in its own order, so that a page stops reading it once it is full.
    const number = sql.ref<number>(found ? 'found.id' : 'record.id');
    const joined = (numbers: Expression<unknown>) =>
      withRecords(db)
        .selectFrom(sql`(${numbers})`.as('found'))
        .crossJoin(`${tableOf(kind)} as record`) as unknown as Query;
    const source = found ? joined(found).where('record.id', '=', number) : from(db, kind);
    const place = placeColumn(filters.sort, number);
    const all = source.where(conditionFor(selection, features, place));
    const query = limit === undefined ? all : all.limit(limit);
    return { query, place, ordered: query.orderBy(place, direction(selection)) };
  }

  function whole(kind: SubmissionKind, query: Query, timeAgo: Ago) {
    const added = features
      .flatMap((feature) => Object.entries(feature.columns ?? {}))
      .filter(([name]) => kind === 'application' || SHARED_COLUMNS.includes(name))
      .map(([name, value]) =>
        sql`${typeof value === 'function' ? value(timeAgo) : value}`.as(name),
      );
    const own = query.selectAll('record').select([sameEmailCount(kind), ...added]);
    if (kind === 'message') return own.$castTo<object>();
    return own
      .leftJoin('cvs', (join) =>
        join.onRef('cvs.submission_key', '=', 'record.key').on('cvs.is_current', '=', 1),
      )
      .select(['cvs.id as cvId', 'cvs.name as cvName', 'cvs.size', 'cvs.sha256', 'cvs.format'])
      .$castTo<object>();
  }

  const findOne = (kind: SubmissionKind) =>
    builtOnce((db, by: { id: number } | { key: string }) => {
      const all = from(db, kind);
      const one =
        'id' in by ? all.where('record.id', '=', by.id) : all.where('record.key', '=', by.key);
      return whole(kind, one, (ms) => atEachRun(() => ago(ms)));
    });
  const finders = { application: findOne('application'), message: findOne('message') };

  const reader: RecordReader = {
    async list(db, kind, selection) {
      // The numbers are found first, so that joins and counts are paid for these rows alone.
      const ids = (await matching(db, kind, selection)).ordered.select('record.id');
      const page = from(db, kind)
        .where('record.id', 'in', ids)
        .orderBy(placeColumn(selection.filters?.sort), direction(selection));
      return toRecords(db, kind, await whole(kind, page, ago).execute());
    },
    async find(db, kind, which) {
      const by = typeof which === 'number' ? { id: which } : { key: which };
      const [record] = await toRecords(db, kind, await finders[kind](db, by));
      return record;
    },
    async application({ trx, key }) {
      const application = await reader.find(trx, 'application', key);
      if (!application) throw new Error('No application has this key.');
      return application;
    },
    async filledForm({ trx, key }) {
      const answers = await answersUnder(trx, [key]);
      return toFilledForm(theOne(await selectForm(trx, { key })), answers.get(key));
    },
    keys: async (db, kind, selection) =>
      (await matching(db, kind, selection)).ordered.select(['record.id', 'record.key']).execute(),
    async numbers(db, kind, selection) {
      const { ordered, place } = await matching(db, kind, selection);
      const order = sql.raw(direction(selection));
      const { ids } = await db
        .selectFrom(ordered.select(['record.id', place.as('place')]).as('matches'))
        .select(
          sql<string | null>`string_agg(cast(id as text), ',' order by place ${order})`.as('ids'),
        )
        .executeTakeFirstOrThrow();
      return JSON.parse(`[${ids ?? ''}]`) as number[];
    },
    async count(db, kind, selection) {
      const { query } = await matching(db, kind, selection);
      const { count } = await db
        .selectFrom(query.select('record.id').as('matches'))
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      return count;
    },
  };
  return reader;
}
