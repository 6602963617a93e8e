import { createHash } from 'node:crypto';
import Database from 'better-sqlite3';

export interface CheckedCv {
  id: number;
  sha256: string;
  application: number | null;
}

/** SQLite checks its own structure, but would not notice a changed byte inside a CV. */
function findDamagedCvs(database: Database.Database): CheckedCv[] {
  const chunks = database
    .prepare<[number], Buffer>('select bytes from cv_chunks where cv_id = ? order by position')
    .pluck();
  const cvs = database.prepare<[], CheckedCv>(
    `select cvs.id, sha256, submissions.id as application
     from cvs left join submissions on submissions.key = submission_key order by cvs.id`,
  );
  return cvs.all().filter((cv) => {
    const hash = createHash('sha256');
    for (const chunk of chunks.iterate(cv.id)) hash.update(chunk);
    return hash.digest('hex') !== cv.sha256;
  });
}

function isSound(database: Database.Database): boolean {
  const check = () => String(database.pragma('integrity_check(1)', { simple: true }));
  const verdict = check();
  if (!/fts5/i.test(verdict)) return verdict === 'ok';
  // The index can be made again from the words that it stores, and 0.1.0 could damage it.
  database.pragma('secure_delete = on');
  database.exec(`insert into search_index (search_index) values ('rebuild')`);
  return check() === 'ok';
}

/**
 * Checks a copy of the database, mends its search index, and gives the CVs that are damaged.
 * `refusal` is given what else is wrong with it, to end a sentence with.
 */
export function verifyCopy(database: Database.Database, refusal: (fault: string) => Error) {
  try {
    if (!isSound(database)) throw refusal('it is damaged');
    // An empty file passes for a sound database.
    const tables = database.prepare('select name from sqlite_schema').pluck().all();
    if (!tables.includes('submissions')) throw refusal('it is not a Hirebell database');
    return findDamagedCvs(database);
  } catch (error) {
    if (!(error instanceof Database.SqliteError) || error.code === 'SQLITE_FULL') throw error;
    throw refusal(
      error.code === 'SQLITE_NOTADB'
        ? 'it is not a Hirebell database'
        : `it is damaged (${error.message})`,
    );
  }
}
