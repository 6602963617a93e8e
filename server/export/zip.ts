import { crc32 } from 'node:zlib';
import { ScratchFile } from '../http/scratch-file.ts';
import { readUnlessErased, writeZip, type Content } from '../http/write-zip.ts';
import type { ZipEntry } from '../http/zip-records.ts';
import { giveWay } from '../give-way.ts';
import { DamagedCv } from '../records/damaged-cvs.ts';
import type { Services } from '../services.ts';
import { APPLICATION_COLUMNS, cvPathOf, type ApplicationRow } from './columns.ts';
import { csvHeader, csvRows, fileStem, type CsvOptions } from './csv.ts';

/** The CSV comes last, so that it lists exactly the CVs that went in. */
async function* cvsThenCsv(
  { store, now }: Services,
  batches: AsyncIterable<ApplicationRow[]>,
  csv: ScratchFile,
  options: CsvOptions,
): AsyncGenerator<[ZipEntry, Content]> {
  await csv.append(Buffer.from(csvHeader(APPLICATION_COLUMNS)));
  for await (const rows of batches) {
    const erased = new Set<ApplicationRow>();
    for (const row of rows) {
      const { cv } = row;
      const path = cvPathOf(row);
      if (cv === null || path === null) continue;
      await giveWay();
      const chunks = await readUnlessErased(store.db, cv);
      if (chunks instanceof DamagedCv) {
        const note = Buffer.from(`${path} is missing. ${chunks.message}\n`);
        const entry = { size: note.length, crc32: crc32(note), modifiedAt: now() };
        yield [{ ...entry, path: `MISSING application ${row.id}.txt` }, [note]];
      } else if (chunks) {
        const checksum = chunks.reduce((soFar, chunk) => crc32(chunk, soFar), 0);
        yield [
          { path, size: cv.size, crc32: checksum, modifiedAt: new Date(row.receivedAt) },
          chunks,
        ];
      } else erased.add(row);
    }
    const sent = rows.filter((row) => !erased.has(row));
    await csv.append(Buffer.from(csvRows(APPLICATION_COLUMNS, sent, options)));
  }
  const entry = {
    path: `${fileStem('application', options)}.csv`,
    size: csv.size,
    crc32: csv.crc32,
    modifiedAt: now(),
  };
  yield [entry, csv.read()];
}

export async function* zipFile(
  services: Services,
  batches: AsyncIterable<ApplicationRow[]>,
  options: CsvOptions,
): AsyncGenerator<Buffer> {
  let csv: ScratchFile | undefined;
  let directory: ScratchFile | undefined;
  try {
    csv = await ScratchFile.open();
    directory = await ScratchFile.open();
    yield* writeZip(cvsThenCsv(services, batches, csv, options), directory);
  } finally {
    await Promise.all([csv?.close(), directory?.close()]);
  }
}
