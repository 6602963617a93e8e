/** @module-tag slow */
import { getPriority } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { makePdf } from '../../../tests/support/documents.js';
import { makeEndlessPdf, makeInflatingPdf } from '../../../tests/support/hostile-pdfs.js';
import { CvReader } from './cv-reader.ts';

const MIB = 1024 * 1024;
const ordinary = await makePdf('Ordinary');
const endless = await makeEndlessPdf();

function newReader(limits) {
  const reader = new CvReader(limits);
  onTestFinished(() => reader.close());
  const read = (bytes, signal = new AbortController().signal) =>
    reader.read({ format: 'pdf', pieces: [bytes.subarray(0, 100), bytes.subarray(100)] }, signal);
  return { reader, read };
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('one process of low priority reads file after file, and ends when idle', async () => {
  const { reader, read } = newReader({ idleMs: 500 });
  await read(ordinary);
  const { pid } = reader;

  expect(getPriority(pid)).toBeGreaterThanOrEqual(10);
  expect(await read(ordinary)).toEqual({ text: 'Ordinary', problem: null });
  expect(reader.pid).toBe(pid);
  await expect.poll(() => isRunning(pid)).toBe(false);
});

test('a PDF that never ends is stopped, and the next file is read', async () => {
  const { read } = newReader({ maxCpuMs: 3_000 });
  expect((await read(endless)).problem).toBe('too-complex');
  expect((await read(ordinary)).text).toBe('Ordinary');
});

test('a PDF that inflates past the memory limit is stopped, and the next file is read', async () => {
  const { read } = newReader({ maxMemoryBytes: 300 * MIB, maxCpuMs: 600_000 });
  const bomb = await makeInflatingPdf(300 * MIB);
  expect((await read(bomb)).problem).toBe('too-complex');
  expect((await read(ordinary)).text).toBe('Ordinary');
});

test('giving up ends the process, and does not blame the file', async () => {
  const { reader, read } = newReader();
  const abort = new AbortController();
  const reading = read(endless, abort.signal);
  const { pid } = reader;

  abort.abort();

  await expect(reading).rejects.toThrow(/aborted/);
  await expect.poll(() => isRunning(pid)).toBe(false);
});

test('a file that breaks off leaves none of its bytes for the next one', async () => {
  const { reader, read } = newReader();
  function* erasedMeanwhile() {
    yield endless;
    throw new Error('The rest is gone.');
  }
  const file = { format: 'pdf', pieces: erasedMeanwhile() };

  await expect(reader.read(file, new AbortController().signal)).rejects.toThrow(/is gone/);
  expect((await read(ordinary)).text).toBe('Ordinary');
});
