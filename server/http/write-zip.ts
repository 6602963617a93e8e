import { NoResultError } from 'kysely';
import { cvChunks } from '../records/cvs.ts';
import { DamagedCv } from '../records/damaged-cvs.ts';
import type { Db } from '../store/store.ts';
import type { ScratchFile } from './scratch-file.ts';
import { directoryRecord, endOfDirectory, localHeader, type ZipEntry } from './zip-records.ts';

export type Content = Iterable<Buffer> | AsyncIterable<Buffer>;

/** Whole, before any of it is sent: a file that an erasure cut short would spoil the archive. */
export async function readUnlessErased(db: Db, cv: Parameters<typeof cvChunks>[1]) {
  const chunks: Buffer[] = [];
  try {
    for await (const chunk of cvChunks(db, cv)) chunks.push(chunk);
    return chunks;
  } catch (error) {
    if (error instanceof NoResultError) return null;
    if (error instanceof DamagedCv) return error;
    throw error;
  }
}

/** A zip of any size. Its directory waits in the scratch file until the last of `files` has gone. */
export async function* writeZip(
  files: AsyncIterable<[ZipEntry, Content]>,
  directory: ScratchFile,
): AsyncGenerator<Buffer> {
  let offset = 0;
  let count = 0;
  for await (const [entry, content] of files) {
    const header = localHeader(entry);
    await directory.append(directoryRecord(entry, offset));
    yield header;
    yield* content;
    offset += header.length + entry.size;
    count++;
  }
  yield* directory.read();
  yield endOfDirectory(count, offset, directory.size);
}
