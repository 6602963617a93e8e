import { Readable } from 'node:stream';
import type { CvFormat } from '../contract/cv/detect-format.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import type { Locked } from './locked.ts';
import type { StoredCv } from './model.ts';

/** Stored in pieces, so that a download or an export never holds a whole large file. */
const CHUNK_BYTES = 1024 * 1024;

export interface Cv {
  name: string;
  format: CvFormat;
  sha256: string;
  bytes: Buffer;
}

export const findCv = (db: Db, id: number): Promise<StoredCv | undefined> =>
  db.selectFrom('cvs').selectAll().where('id', '=', id).executeTakeFirst();

/** Oldest first. */
export const cvsOf = (db: Db, key: string): Promise<StoredCv[]> =>
  db.selectFrom('cvs').selectAll().where('submission_key', '=', key).orderBy('id').execute();

/** Stores a CV, unless the key has these bytes already. */
export async function addCv(
  { emit, now }: Services,
  locked: Locked,
  origin: StoredCv['origin'],
  { bytes, ...cv }: Cv,
): Promise<void> {
  const { trx, key } = locked;
  const earlier = await cvsOf(trx, key);
  if (earlier.some(({ sha256 }) => sha256 === cv.sha256)) return;

  const isCurrent = earlier.length === 0;
  const { id } = await trx
    .insertInto('cvs')
    .values({
      ...cv,
      submission_key: key,
      size: bytes.length,
      origin,
      is_current: isCurrent ? 1 : 0,
      received_at: now().toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (let position = 0; position * CHUNK_BYTES < bytes.length; position++) {
    const chunk = bytes.subarray(position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES);
    await trx.insertInto('cv_chunks').values({ cv_id: id, position, bytes: chunk }).execute();
  }

  await emit(locked, 'cvAdded', { id, origin, isCurrent });
}

export async function* cvChunks(db: Db, cv: { id: number; size: number }): AsyncGenerator<Buffer> {
  for (let position = 0, read = 0; read < cv.size; position++) {
    const { bytes } = await db
      .selectFrom('cv_chunks')
      .select('bytes')
      .where('cv_id', '=', cv.id)
      .where('position', '=', position)
      .executeTakeFirstOrThrow();
    read += bytes.length;
    yield bytes;
  }
}

/** The original bytes. The stream fails, rather than ends short, if the CV is erased meanwhile. */
export function streamCv(db: Db, cv: { id: number; size: number }): Readable {
  return Readable.from(cvChunks(db, cv), { objectMode: false });
}
