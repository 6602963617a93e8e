import { randomUUID } from 'node:crypto';
import Database from 'better-sqlite3';
import { ORIGINALS } from './seed-originals.js';

export const RARE_WORD = 'campanology';
export const RARE_COUNT = 5;

const renumbered = (column) =>
  `replace(old.${column}, format('%06d', copy.original), format('%06d', copy.id))`;

const ownDetails = ['name', 'email', 'email_normalised', 'phone'].map((name) => [
  name,
  renumbered(name),
]);

/** The column that holds a record's number, and what else a copy changes. A CV's number is its record's. */
const BY_NUMBER = [
  { table: 'submissions', column: 'id', changes: { key: 'copy.key' } },
  {
    table: 'applications',
    column: 'id',
    changes: { key: 'copy.key', ...Object.fromEntries(ownDetails) },
  },
  { table: 'cvs', column: 'id', changes: { submission_key: 'copy.key' } },
  { table: 'cv_chunks', column: 'cv_id' },
  { table: 'cv_texts', column: 'cv_id' },
  { table: 'search_index', column: 'rowid', changes: { words: renumbered('words') } },
];

/** One arrives every ten minutes up to now, one email in a hundred bounces, and each tablet misses an entry. */
const history = (count) => `
  update applications
    set received_at = strftime('%Y-%m-%dT%H:%M:%fZ', 'now', ((id - ${count}) * 10) || ' minutes');
  update screenings set changed_at = (select received_at from applications where key = submission_key);
  update jobs set state = iif(type = 'applicant-email' and id % 101 = 0, 'failed', 'done'),
    attempts = 1, finished_at = run_at;
  update applications set sequence = place + (place > 20) from (
    select id, row_number() over (partition by tablet_id order by id) as place
    from applications where tablet_id is not null
  ) as entries where entries.id = applications.id;
  insert into tablet_arrivals (tablet_id, sequence, is_inner)
    select tablet_id, sequence, (lead(sequence) over tablet - lag(sequence) over tablet) is 2
    from applications where tablet_id is not null
    window tablet as (partition by tablet_id order by sequence);`;

/** Multiplies the originals in SQL, with all that hangs on them, under new keys and numbers. */
export function seedCopies(path, count) {
  const database = new Database(path);
  database.exec('pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -400000');
  database.function('new_key', () => randomUUID());
  database.exec(`begin; create temp table copy as
    with recursive numbers (id) as (select ${ORIGINALS + 1} union all select id + 1 from numbers where id < ${count})
    select numbers.id, new_key() as key, old.id as original, old.key as original_key
    from numbers cross join submissions as old on old.id = (numbers.id - 1) % ${ORIGINALS} + 1`);
  const columnsOf = (table) => database.pragma(`table_info(${table})`).map(({ name }) => name);

  function copy(table, join, changes) {
    const values = {
      ...Object.fromEntries(columnsOf(table).map((name) => [name, `old.${name}`])),
      ...changes,
    };
    database.exec(`insert into ${table} (${Object.keys(values).join()})
      select ${Object.values(values).join()} from copy cross join ${table} as old on ${join}`);
  }

  for (const { table, column, changes } of BY_NUMBER) {
    copy(table, `old.${column} = copy.original`, { ...changes, [column]: 'copy.id' });
  }
  for (const table of ['timeline', 'jobs', 'screenings']) {
    const id = columnsOf(table).includes('id') && { id: 'null' };
    copy(table, 'old.submission_key = copy.original_key', { ...id, submission_key: 'copy.key' });
  }
  database.exec(history(count));
  for (let id = count; id > 0; id -= count / RARE_COUNT) {
    database.exec(`update cv_texts set text = text || ' ${RARE_WORD}' where cv_id = ${id};
      update search_index set words = words || '| ${RARE_WORD} ' where rowid = ${id}`);
  }
  database.exec('commit').close();
}
