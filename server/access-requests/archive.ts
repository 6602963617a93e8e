import { crc32 } from 'node:zlib';
import { extensionFor } from '../contract/cv/file-name.ts';
import { messagesFor } from '../contract/messages/messages-for.ts';
import { ScratchFile } from '../http/scratch-file.ts';
import { readUnlessErased, writeZip, type Content } from '../http/write-zip.ts';
import type { ZipEntry } from '../http/zip-records.ts';
import { cvsOf } from '../records/cvs.ts';
import type { Facts } from '../records/disclosure.ts';
import type { StoredCv } from '../records/model.ts';
import type { Submission } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import { createDocument } from './document.ts';
import { discloseRecord } from './own-parts.ts';

type Found = Pick<Submission, 'id' | 'kind'>[];
type Files<Result = void> = AsyncGenerator<[ZipEntry, Content], Result>;

/** The next person at a tablet can scan its QR code, so such a file counts only while it is in use. */
const isTheirs = (cv: StoredCv) => cv.origin !== 'kiosk-link' || cv.is_current === 1;

/** Gives the files, and then what the documents say of them. */
async function* enclose(db: Db, cvs: StoredCv[]): Files<Facts[]> {
  const listed: Facts[] = [];
  for (const cv of cvs) {
    const { name, size, received_at: receivedAt } = cv;
    const chunks = isTheirs(cv) && (await readUnlessErased(db, cv));
    if (Array.isArray(chunks)) {
      const path = `cvs/cv-${cv.id}${extensionFor(cv.format)}`;
      const checksum = chunks.reduce((soFar, chunk) => crc32(chunk, soFar), 0);
      yield [{ path, size, crc32: checksum, modifiedAt: new Date(receivedAt) }, chunks];
      listed.push({ name, receivedAt, file: path });
    } else if (isTheirs(cv)) listed.push({ name, receivedAt, leftOut: 'unreadable' });
    else listed.push({ receivedAt, leftOut: 'maybe-not-yours' });
  }
  return listed;
}

/** One record is in memory at a time. The documents come last, and list exactly what went in. */
async function* files(
  { store: { db }, records, features, lookups, now }: Services,
  email: string,
  found: Found,
  { html, json }: Record<'html' | 'json', ScratchFile>,
): Files {
  const madeAt = now();
  const [newest] = found;
  const latest = newest && (await records.find(db, 'application', newest.id));
  const words = messagesFor(latest?.locale, (await lookups.identity(db)).name);
  const document = createDocument(words, email, madeAt);
  await html.append(Buffer.from(document.start));
  await json.append(Buffer.from(`${JSON.stringify({ email, madeAt }).slice(0, -1)},"records":[\n`));

  let count = 0;
  for (const { kind, id } of found.toSorted((a, b) => a.id - b.id)) {
    const record = await records.find(db, kind, id);
    if (!record) continue;
    const cvs = await cvsOf(db, record.key);
    const facts: Facts = { ...discloseRecord(record), cvs: yield* enclose(db, cvs) };
    const subject = { record, cvs: cvs.filter(isTheirs) };
    for (const { discloses } of features) Object.assign(facts, await discloses?.(db, subject));

    const entry = JSON.stringify({ kind, reference: record.reference, ...facts }, null, 2);
    await json.append(Buffer.from((count++ > 0 ? ',\n' : '') + entry));
    await html.append(Buffer.from(document.section(record, facts)));
  }

  await html.append(Buffer.from(document.end(count)));
  await json.append(Buffer.from('\n]}\n'));
  for (const [path, file] of Object.entries({ 'index.html': html, 'data.json': json })) {
    yield [{ path, size: file.size, crc32: file.crc32, modifiedAt: madeAt }, file.read()];
  }
}

export async function* archive(services: Services, email: string, found: Found) {
  const opened: ScratchFile[] = [];
  async function scratch() {
    const file = await ScratchFile.open();
    opened.push(file);
    return file;
  }
  try {
    const documents = { html: await scratch(), json: await scratch() };
    yield* writeZip(files(services, email, found, documents), await scratch());
  } finally {
    await Promise.all(opened.map((file) => file.close()));
  }
}
