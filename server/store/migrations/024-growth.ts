import { sql } from 'kysely';
import type { Migration } from '../columns.ts';

/** Every index costs each submission a page of the log, so those that it has no part in leave it out. */
const RECORD_INDEXES = [
  ...['applications', 'messages'].flatMap((table) => [
    `drop index ${table}_by_reference`,
    `drop index ${table}_by_event_id`,
    `create index ${table}_by_event_id on ${table} (event_id, id) where event_id is not null`,
    `drop index ${table}_by_tablet_id`,
    `create index ${table}_by_tablet_id on ${table} (tablet_id, received_at)
      where tablet_id is not null`,
  ]),
  'drop index applications_by_opening_id',
  `create index applications_by_opening_id on applications (opening_id, id)
    where opening_id is not null`,
  'create index applications_by_rating on applications ((coalesce(rating, 0) * 10000000000 + id))',
];

/** A screening learns what staff have done, so that its queues are counted in one index. */
const screenings = (instant: string) => [
  'alter table screenings add column is_decided integer not null default 0',
  `alter table screenings add column attended_at ${instant} not null default ''`,
  `update screenings set
    is_decided = case when status in ('interview', 'hired', 'rejected') then 1 else 0 end,
    attended_at = coalesce((select max(at) from timeline
      where timeline.submission_key = screenings.submission_key and type = 'status-changed'), '')
    from applications where applications.key = screenings.submission_key and status <> 'new'`,
  'drop index screenings_by_state',
  'create index screenings_by_state on screenings (state, is_decided, changed_at, attended_at)',
  `insert into follow_up_settings (name, value)
    select 'last-unscreened', cast(id as text) from applications
    where not exists (select 1 from screenings where submission_key = applications.key)
    order by id desc limit 1`,
];

const neighbour = (sign: string) => `exists (select 1 from tablet_arrivals as other
  where other.tablet_id = tablet_arrivals.tablet_id
    and other.sequence = cast(tablet_arrivals.sequence as bigint) ${sign} 1)`;

const ARRIVALS = [
  'alter table tablet_arrivals add column is_inner integer not null default 0',
  `update tablet_arrivals set is_inner = 1 where ${neighbour('-')} and ${neighbour('+')}`,
  'create index tablet_arrivals_edges on tablet_arrivals (tablet_id, sequence) where is_inner = 0',
];

/** With the bar between two texts as a word of its own, FTS5 finds no phrase that runs across it. */
const SEARCH_INDEX = [
  `create virtual table rebuilt_index using fts5(
    words, tokenize = "ascii tokenchars '+#.~@_|'", columnsize = 0
  )`,
  'insert into rebuilt_index (rowid, words) select rowid, words from search_index',
  'drop table search_index',
  'alter table rebuilt_index rename to search_index',
];

export const prepareForGrowth: Migration = async (db, { dialect }) => {
  const isSqlite = dialect === 'sqlite';
  const statements = [
    ...RECORD_INDEXES,
    ...screenings(isSqlite ? 'text' : 'text collate "C"'),
    ...ARRIVALS,
    ...(isSqlite ? SEARCH_INDEX : []),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};
