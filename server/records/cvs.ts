import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CvFormat } from '../contract/cv/detect-format.ts';
import type { Services } from '../services.ts';
import { builtOnce, insertGivingId } from '../store/built-once.ts';
import { isCorruption } from '../store/outage.ts';
import type { CoreTables, Db } from '../store/store.ts';
import { DamagedCv, markDamaged } from './damaged-cvs.ts';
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

const selectHashes = builtOnce((db, { key }: { key: string }) =>
  db.selectFrom('cvs').select('sha256').where('submission_key', '=', key),
);
const insertCv = insertGivingId('cvs');
const insertChunk = builtOnce((db, row: CoreTables['cv_chunks']) =>
  db.insertInto('cv_chunks').values(row),
);

/** Oldest first. */
export const cvsOf = (db: Db, key: string): Promise<StoredCv[]> =>
  db.selectFrom('cvs').selectAll().where('submission_key', '=', key).orderBy('id').execute();

/** Stores a CV. False if the key has these bytes already. */
export async function addCv(
  { emit, now }: Services,
  locked: Locked,
  origin: StoredCv['origin'],
  { bytes, ...cv }: Cv,
): Promise<boolean> {
  const { trx, key } = locked;
  const earlier = await selectHashes(trx, { key });
  if (earlier.some(({ sha256 }) => sha256 === cv.sha256)) return false;

  const isCurrent = earlier.length === 0;
  const id = await insertCv(trx, {
    ...cv,
    submission_key: key,
    size: bytes.length,
    origin,
    is_current: isCurrent ? 1 : 0,
    received_at: now().toISOString(),
  });
  await storeChunks(trx, id, bytes);

  await emit(locked, 'cvAdded', { id, origin, isCurrent, isWithForm: origin === 'form' });
  return true;
}

export async function storeChunks(db: Db, id: number, bytes: Buffer): Promise<void> {
  for (let position = 0; position * CHUNK_BYTES < bytes.length; position++) {
    const chunk = bytes.subarray(position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES);
    await insertChunk(db, { cv_id: id, position, bytes: chunk });
  }
}

type CvToRead = Pick<StoredCv, 'id' | 'size' | 'sha256'>;

/** Undefined if the CV is there without it. An erased CV is a `NoResultError`. */
async function readChunk(db: Db, id: number, position: number): Promise<Buffer | undefined> {
  const chunks = db.selectFrom('cv_chunks').select('bytes').where('cv_id', '=', id);
  try {
    const chunk = await chunks.where('position', '=', position).executeTakeFirst();
    if (chunk) return chunk.bytes;
  } catch (error) {
    if (!isCorruption(error)) throw error;
  }
  await db.selectFrom('cvs').select('id').where('id', '=', id).executeTakeFirstOrThrow();
  return undefined;
}

/** The last piece comes only once the hash is right, so a damaged CV never passes for whole. */
export async function* cvChunks(db: Db, cv: CvToRead): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  for (let position = 0, read = 0; read < cv.size; position++) {
    const bytes = await readChunk(db, cv.id, position);
    if (bytes) hash.update(bytes);
    read += bytes?.length ?? 0;
    if (!bytes || (read >= cv.size && hash.digest('hex') !== cv.sha256)) {
      // The disk that damaged it may refuse this too, and the caller must still hear why.
      await markDamaged(db, cv.id).catch(() => {});
      throw new DamagedCv();
    }
    yield bytes;
  }
}

/** Reads it through, for an answer that cannot be taken back once it has begun. */
export async function isWhole(db: Db, cv: CvToRead): Promise<boolean> {
  try {
    for await (const _ of cvChunks(db, cv)) await nextTurn();
    return true;
  } catch (error) {
    if (error instanceof DamagedCv) return false;
    throw error;
  }
}

/** The original bytes. The stream fails, rather than ends short, if the CV is erased or damaged. */
export function streamCv(db: Db, cv: CvToRead): Readable {
  return Readable.from(cvChunks(db, cv), { objectMode: false });
}
