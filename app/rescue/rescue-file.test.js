import { randomBytes } from 'node:crypto';
import { Decrypter, Encrypter } from 'age-encryption';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applicationEntry, PASSPHRASE, rescueFiles } from '../../tests/events/rescue-files.js';
import { makeZip } from '../../tests/support/documents.js';
import { inspectFiles, missingParts } from './import-rescue.ts';
import { generatePassphrase, tidyPassphrase } from './passphrase.ts';
import { openPart, RescueError } from './read-rescue.ts';

const RUNS = { numRuns: 300 };
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());
const entriesOfSize = (...sizes) => sizes.map((size) => applicationEntry({}, randomBytes(size)));

/** With the least work factor, so that hundreds of files open quickly. */
async function encrypted(bytes) {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(PASSPHRASE);
  encrypter.setScryptWorkFactor(1);
  return new Blob([await encrypter.encrypt(bytes)]);
}

async function zipOf(entries) {
  const [file] = await rescueFiles(entries);
  const decrypter = new Decrypter();
  decrypter.addPassphrase(PASSPHRASE);
  return decrypter.decrypt(await bytesOf(file));
}

test('an entry comes back with its key, fields and bytes, none of them readable on the way', async () => {
  const fields = { name: 'Zoë 履歴', sequence: 3, fromLaterRelease: [true] };
  const { bytes, ...entry } = applicationEntry(fields, randomBytes(150_000), '../履歴書.PDF');
  const [file] = await rescueFiles([{ ...entry, bytes }]);
  const { manifest, files } = await openPart(file, PASSPHRASE);

  expect(manifest).toMatchObject({ tabletName: 'Test Tablet', parts: 1, entries: [entry] });
  expect(bytes.equals(files.get(`files/${entry.key}.PDF`))).toBe(true);
  expect(await file.text()).not.toContain('example.com');
});

test('parts keep to their size, open one by one, and a missing one is named', async () => {
  const entries = entriesOfSize(4_000, 4_000, 4_000, 20_000, 4_000);
  const files = await rescueFiles(entries, { partBytes: 10_000 });
  const { parts } = await inspectFiles([files[3], files[0], files[2], files[0]], PASSPHRASE);

  expect(files[1].name).toMatch(/^rescue-test-tablet-\w{4}-part-2-of-4\.zip\.age$/);
  expect(parts.map(({ manifest }) => manifest.entries.length)).toEqual([2, 1, 1]);
  expect(missingParts(parts)).toEqual([2]);
});

test('a file that the tablet cannot read does not keep its entry back', async () => {
  const readBytes = () => Promise.reject(new Error('The disk failed.'));
  const [file] = await rescueFiles(entriesOfSize(100), { readBytes });
  const { manifest, files } = await openPart(file, PASSPHRASE);

  expect(files.has(manifest.entries[0].file.storedAs)).toBe(false);
});

test('a passphrase works however it is typed, and a wrong one is called wrong', async () => {
  const [file] = await rescueFiles(entriesOfSize(100));
  const generated = generatePassphrase();

  expect(generated).toMatch(/^\w{4}(-\w{4}){4}$/);
  expect(tidyPassphrase(generated)).toBe(generated);
  await expect(openPart(file, ' olab cdef ghjkmnpq–rstv\n')).resolves.toBeDefined();
  await expect(openPart(file, generated)).rejects.toThrow(/passphrase does not open/);
  await expect(openPart(file, '')).rejects.toThrow(/passphrase does not open/);
});

test('another kind of file, and a later version, are each called what they are', async () => {
  const holding = (manifest) => encrypted(makeZip({ 'manifest.json': JSON.stringify(manifest) }));
  const open = async (file) => openPart(await file, PASSPHRASE);

  await expect(open(new Blob(['%PDF-1.7']))).rejects.toThrow(/not a rescue file/);
  await expect(open(holding({ kind: 'other' }))).rejects.toThrow(/not a rescue file/);
  await expect(open(holding({ kind: 'hirebell-rescue', version: 2 }))).rejects.toThrow(/newer/);
  await expect(open(holding({ kind: 'hirebell-rescue', version: 1 }))).rejects.toThrow(/damaged/);
});

/** One cut, insertion or changed byte, as often near either end as anywhere else. */
function damageTo(bytes) {
  const near = fc.nat(Math.min(250, bytes.length - 1));
  const fromEnd = near.map((distance) => bytes.length - 1 - distance);
  const place = fc.oneof(near, fromEnd, fc.nat(bytes.length - 1));
  const kind = fc.constantFrom('cut', 'insert', 'change');
  return fc.tuple(kind, place, fc.integer({ min: 1, max: 255 })).map(([how, at, byte]) => {
    const head = bytes.subarray(0, at);
    if (how === 'cut') return Buffer.from(head);
    const [middle, rest] = how === 'insert' ? [byte, at] : [bytes[at] ^ byte, at + 1];
    return Buffer.concat([head, Uint8Array.of(middle), bytes.subarray(rest)]);
  });
}

test('any damage to a file gives an error for a person', async () => {
  const bytes = await bytesOf(await encrypted(await zipOf(entriesOfSize(70_000))));
  async function isRefused(damaged) {
    await expect(openPart(new Blob([damaged]), PASSPHRASE)).rejects.toBeInstanceOf(RescueError);
  }

  await fc.assert(fc.asyncProperty(damageTo(bytes), isRefused), RUNS);
});

test('a zip that was damaged before it was encrypted opens, or gives such an error', async () => {
  const zip = await zipOf(entriesOfSize(200, 200));
  const opensOrExplains = async (damaged) => {
    const result = await openPart(await encrypted(damaged), PASSPHRASE).catch((error) => error);
    expect(result instanceof RescueError || Array.isArray(result.manifest?.entries)).toBe(true);
  };

  await fc.assert(fc.asyncProperty(damageTo(zip), opensOrExplains), RUNS);
});
