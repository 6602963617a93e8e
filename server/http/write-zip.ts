import type { ScratchFile } from './scratch-file.ts';
import { directoryRecord, endOfDirectory, localHeader, type ZipEntry } from './zip-records.ts';

export type Content = Iterable<Buffer> | AsyncIterable<Buffer>;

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
