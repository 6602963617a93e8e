import { Encrypter } from 'age-encryption';
import { strToU8, zipSync, type Zippable } from 'fflate';
import { newKey } from '../../sw/new-key.ts';
import type { Entry } from '../../sw/outbox/entry.ts';
import {
  MANIFEST_NAME,
  PART_BYTES,
  RESCUE_KIND,
  RESCUE_VERSION,
  type Manifest,
  type RescuedEntry,
} from './format.ts';

/** The passphrase is 100 random bits and needs no stretching; age's default takes 256 MB. */
const SCRYPT_WORK_FACTOR = 14;
/** A zip holds no date before 1980, and a tablet's clock may say 1970. */
const ZIP_DATE = '2000-01-01T12:00:00';

interface RescueRequest {
  tabletName: string;
  passphrase: string;
  entries: Entry[];
  readBytes: (key: string) => Promise<ArrayBuffer | undefined>;
  partBytes?: number;
}

export interface RescuePart {
  fileName: string;
  entryCount: number;
  /** Reads and encrypts this part alone, so that a tablet never holds more than one. */
  write: () => Promise<Blob>;
}

function splitBySize(entries: Entry[], partBytes: number): Entry[][] {
  const groups: Entry[][] = [];
  let room = 0;
  for (const entry of entries) {
    const size = (entry.file?.size ?? 0) + JSON.stringify(entry.fields).length;
    if (size > room) {
      groups.push([]);
      room = partBytes;
    }
    groups.at(-1)?.push(entry);
    room -= size;
  }
  return groups;
}

function toRescued({ key, path, encoding, fields, file, mustArriveFirst }: Entry): RescuedEntry {
  const extension = /\.[a-z]+$/i.exec(file?.name ?? '')?.[0] ?? '';
  const stored = file && { ...file, storedAs: `files/${key}${extension}` };
  return { key, path, encoding, fields, file: stored, mustArriveFirst };
}

async function writePart(manifest: Manifest, { passphrase, readBytes }: RescueRequest) {
  const files: Zippable = { [MANIFEST_NAME]: strToU8(JSON.stringify(manifest, null, 2)) };
  for (const { key, file } of manifest.entries) {
    // One unreadable file must not keep the others on the tablet. The import reports it.
    const bytes = file && (await readBytes(key).catch(() => undefined));
    if (file && bytes) files[file.storedAs] = new Uint8Array(bytes);
  }
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  encrypter.setScryptWorkFactor(SCRYPT_WORK_FACTOR);
  const zip = new Blob([zipSync(files, { level: 0, mtime: ZIP_DATE })]);
  const encrypted = await encrypter.encrypt(zip.stream());
  const headers = { 'Content-Type': 'application/octet-stream' };
  return new Response(encrypted, { headers }).blob();
}

/** Divides entries into parts that each open by themselves. It changes nothing in the outbox. */
export function planRescue(request: RescueRequest): RescuePart[] {
  const { tabletName, entries, partBytes = PART_BYTES } = request;
  const groups = splitBySize(entries, partBytes);
  const exportId = newKey();
  const exportedAt = new Date().toISOString();
  const tablet = (tabletName.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['tablet']).join('-');
  const stem = `rescue-${Array.from(tablet).slice(0, 40).join('')}-${exportId.slice(0, 4)}`;

  return groups.map((group, index) => {
    const manifest: Manifest = {
      kind: RESCUE_KIND,
      version: RESCUE_VERSION,
      exportId,
      exportedAt,
      tabletName,
      part: index + 1,
      parts: groups.length,
      entries: group.map(toRescued),
    };
    return {
      fileName: `${stem}-part-${manifest.part}-of-${manifest.parts}.zip.age`,
      entryCount: group.length,
      write: () => writePart(manifest, request),
    };
  });
}
