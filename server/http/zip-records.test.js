import { crc32 } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { directoryRecord, endOfDirectory, localHeader } from './zip-records.ts';

const entryAt = (path) => ({ path, size: 1, crc32: crc32('x'), modifiedAt: new Date(0) });

test('a zip of more files than the classic format counts is read whole', () => {
  const entries = Array.from({ length: 66_000 }, (_, at) => entryAt(`${100_000 + at}`));
  const files = entries.map((entry) => Buffer.concat([localHeader(entry), Buffer.from('x')]));
  const { length } = files[0];
  const directory = Buffer.concat(entries.map((entry, at) => directoryRecord(entry, at * length)));
  const end = endOfDirectory(entries.length, entries.length * length, directory.length);

  const read = unzipSync(Buffer.concat([...files, directory, end]));

  expect(Object.keys(read)).toHaveLength(66_000);
  expect(Buffer.from(read[165_999]).toString()).toBe('x');
});

test('an offset past 4 GB moves to the ZIP64 field', () => {
  const record = directoryRecord(entryAt('a'), 5_000_000_000);
  expect(record.readUInt32LE(42)).toBe(0xffffffff);
  expect(record.readBigUInt64LE(record.length - 8)).toBe(5_000_000_000n);
});
