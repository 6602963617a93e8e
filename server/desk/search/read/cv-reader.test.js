import { getPriority } from 'node:os';
import { deflateSync } from 'node:zlib';
import { PDFDocument, PDFName } from 'pdf-lib';
import { expect, onTestFinished, test } from 'vitest';
import { makePdf } from '../../../../tests/support/documents.js';
import { CvReader } from './cv-reader.ts';

const MIB = 1024 * 1024;
const ordinary = await makePdf('Ordinary');

function newReader(limits) {
  const reader = new CvReader(limits);
  onTestFinished(() => reader.close());
  const read = (bytes, signal = new AbortController().signal) =>
    reader.read({ format: 'pdf', bytes }, signal);
  return { reader, read };
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function pdfWith(build) {
  const document = await PDFDocument.create();
  const page = document.addPage().node;
  const { context } = document;
  page.set(PDFName.of('Contents'), context.register(build(context, page)));
  return Buffer.from(await document.save());
}

/** Each form draws the next one ten times: a few kilobytes that would take days. */
const endless = await pdfWith((context, page) => {
  const font = { Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica' };
  const form = (content, next) =>
    context.stream(content, {
      Subtype: 'Form',
      BBox: [0, 0, 1, 1],
      Resources: next ? { XObject: { Next: context.register(next) } } : { Font: { Plain: font } },
    });
  let outer = form('BT /Plain 9 Tf 9 9 Td (x) Tj ET');
  for (let depth = 0; depth < 12; depth++) outer = form('/Next Do '.repeat(10), outer);
  page.set(PDFName.of('Resources'), context.obj({ XObject: { Next: context.register(outer) } }));
  return context.stream('/Next Do');
});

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
  const bomb = await pdfWith((context) =>
    context.stream(deflateSync(Buffer.alloc(300 * MIB, ' '), { level: 1 }), {
      Filter: 'FlateDecode',
    }),
  );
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
