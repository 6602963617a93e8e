import { Readable } from 'node:stream';
import type { CvFormat } from '../contract/cv/detect-format.ts';
import type { Services } from '../services.ts';
import type { Db, Trx } from '../store/store.ts';
import type { AddedCv } from './hooks.ts';

/** Stored in pieces, so that a download or an export never holds a whole large file. */
const CHUNK_BYTES = 1024 * 1024;

export interface Cv {
  name: string;
  format: CvFormat;
  sha256: string;
  bytes: Buffer;
}

/** Stores a CV under a key that the caller has locked. Null if the key has these bytes already. */
export async function addCv(
  { hooks, now }: Pick<Services, 'hooks' | 'now'>,
  trx: Trx,
  { submissionKey, origin }: Pick<AddedCv, 'submissionKey' | 'origin'>,
  { bytes, ...cv }: Cv,
): Promise<AddedCv | null> {
  const earlier = await trx
    .selectFrom('cvs')
    .select('sha256')
    .where('submission_key', '=', submissionKey)
    .execute();
  if (earlier.some(({ sha256 }) => sha256 === cv.sha256)) return null;

  const isCurrent = earlier.length === 0;
  const { id } = await trx
    .insertInto('cvs')
    .values({
      ...cv,
      submission_key: submissionKey,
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

  const added = { id, submissionKey, origin, isCurrent };
  await hooks.cvAdded(trx, added);
  return added;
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
