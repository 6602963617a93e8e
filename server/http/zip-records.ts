// The records of a zip whose files are stored as they are, after PKWARE's APPNOTE. No library will
// do: zip-stream, yazl and zip.js hold 5 kB of memory or more for each file, where these let the
// directory wait on disk, and client-zip writes no ZIP64 count, so it stops at 65,535 files.

export interface ZipEntry {
  path: string;
  size: number;
  crc32: number;
  modifiedAt: Date;
}

const UTF8_NAMES = 1 << 11;
const STORED = 0;
const VERSION = 20;
const ZIP64_VERSION = 45;
/** Info-ZIP takes the names in an archive from MS-DOS for code page 437, whatever the flag says. */
const MADE_ON_UNIX = (3 << 8) | ZIP64_VERSION;
const ORDINARY_FILE = 0o100644 * 2 ** 16;
/** In a field too narrow for its value, these send the reader to the ZIP64 record. */
const MAX_16 = 0xffff;
const MAX_32 = 0xffffffff;

function u16(...values: number[]): Buffer {
  const bytes = Buffer.alloc(2 * values.length);
  values.forEach((value, at) => bytes.writeUInt16LE(value, 2 * at));
  return bytes;
}

const u32 = (...values: number[]) =>
  u16(...values.flatMap((value) => [value % 2 ** 16, Math.floor(value / 2 ** 16)]));

const u64 = (...values: number[]) =>
  u32(...values.flatMap((value) => [value % 2 ** 32, Math.floor(value / 2 ** 32)]));

function dosTimeAndDate(at: Date): Buffer {
  const year = Math.min(Math.max(at.getUTCFullYear() - 1980, 0), 127);
  return u16(
    (at.getUTCHours() << 11) | (at.getUTCMinutes() << 5) | (at.getUTCSeconds() >> 1),
    (year << 9) | ((at.getUTCMonth() + 1) << 5) | at.getUTCDate(),
  );
}

function description({ path, size, crc32, modifiedAt }: ZipEntry, extra: Buffer): Buffer {
  return Buffer.concat([
    u16(extra.length > 0 ? ZIP64_VERSION : VERSION, UTF8_NAMES, STORED),
    dosTimeAndDate(modifiedAt),
    u32(crc32, size, size),
    u16(Buffer.byteLength(path), extra.length),
  ]);
}

/** Goes before the file's bytes. */
export function localHeader(entry: ZipEntry): Buffer {
  const path = Buffer.from(entry.path);
  return Buffer.concat([u32(0x04034b50), description(entry, Buffer.alloc(0)), path]);
}

/** `offset` is where the entry's local header began. */
export function directoryRecord(entry: ZipEntry, offset: number): Buffer {
  const extra = Buffer.concat(offset >= MAX_32 ? [u16(0x0001, 8), u64(offset)] : []);
  return Buffer.concat([
    u32(0x02014b50),
    u16(MADE_ON_UNIX),
    description(entry, extra),
    u16(0, 0, 0),
    u32(ORDINARY_FILE, Math.min(offset, MAX_32)),
    Buffer.from(entry.path),
    extra,
  ]);
}

export function endOfDirectory(count: number, offset: number, size: number): Buffer {
  const zip64 = [
    [u32(0x06064b50), u64(44), u16(MADE_ON_UNIX, ZIP64_VERSION), u32(0, 0)],
    [u64(count, count, size, offset)],
    [u32(0x07064b50, 0), u64(offset + size), u32(1)],
  ].flat();
  return Buffer.concat([
    ...(count >= MAX_16 || offset >= MAX_32 ? zip64 : []),
    u32(0x06054b50),
    u16(0, 0, Math.min(count, MAX_16), Math.min(count, MAX_16)),
    u32(size, Math.min(offset, MAX_32)),
    u16(0),
  ]);
}
