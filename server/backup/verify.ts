import { createHash } from 'node:crypto';
import Database from 'better-sqlite3';

interface CvToCheck {
  id: number;
  sha256: string;
  application: number | null;
}

/** SQLite checks its own structure, but would not notice a changed byte inside a CV. */
function findDamagedCv(database: Database.Database): CvToCheck | undefined {
  const chunks = database
    .prepare<[number], Buffer>('select bytes from cv_chunks where cv_id = ? order by position')
    .pluck();
  const cvs = database.prepare<[], CvToCheck>(
    `select cvs.id, sha256, submissions.id as application
     from cvs left join submissions on submissions.key = submission_key`,
  );
  for (const cv of cvs.iterate()) {
    const hash = createHash('sha256');
    for (const chunk of chunks.iterate(cv.id)) hash.update(chunk);
    if (hash.digest('hex') !== cv.sha256) return cv;
  }
  return undefined;
}

function findFaultIn(database: Database.Database): string | null {
  if (database.pragma('integrity_check(1)', { simple: true }) !== 'ok') return 'it is damaged';
  // An empty file passes for a sound database.
  const tables = database.prepare('select name from sqlite_schema').pluck().all();
  if (!tables.includes('submissions')) return 'it is not a Hirebell database';
  const cv = findDamagedCv(database);
  if (!cv) return null;
  return `${cv.application ? `the CV of application ${cv.application}` : 'a CV'} is damaged`;
}

/** What is wrong with a copy of the database, to end a sentence with. Null if it is whole. */
export function findFault(path: string): string | null {
  const database = new Database(path, { fileMustExist: true });
  try {
    return findFaultIn(database);
  } catch (error) {
    if (!(error instanceof Database.SqliteError)) throw error;
    return error.code === 'SQLITE_NOTADB'
      ? 'it is not a Hirebell database'
      : `it is damaged (${error.message})`;
  } finally {
    database.close();
  }
}
