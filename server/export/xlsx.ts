import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Cell as SheetCell } from 'write-excel-file/node';
import type { Cell, Column } from './columns.ts';

/** Excel calls a workbook with a longer cell corrupt. */
const MAX_CELL_LENGTH = 32_767;

// The library writes a workbook in one go, which takes seconds, so it has a thread of its own.
const WRITER = `
  const { parentPort, workerData: { library, options } } = require('node:worker_threads');
  const write = require(library);
  const data = [];
  parentPort.on('message', async (rows) => {
    if (rows) data.push(...rows);
    else parentPort.postMessage(await write(data, options).toBuffer());
  });
`;

/** A cell's type is that of its value, and so never a formula. */
function sheetCell(value: Cell): SheetCell {
  if (value === null || value === '') return null;
  if (value instanceof Date) return { value, format: 'yyyy-mm-dd hh:mm:ss' };
  if (typeof value === 'number') return { value };
  // The text format keeps "=1+1" text even after someone edits the cell.
  return { value: value.slice(0, MAX_CELL_LENGTH), format: '@' };
}

export async function xlsxFile<Row>(
  sheet: string,
  columns: Column<Row>[],
  batches: AsyncIterable<Row[]>,
): Promise<Buffer> {
  const library = createRequire(import.meta.url).resolve('write-excel-file/node');
  const options = { sheet, columns: columns.map(({ width }) => ({ width })), stickyRowsCount: 1 };
  const writer = new Worker(WRITER, { eval: true, execArgv: [], workerData: { library, options } });

  async function handOver() {
    writer.postMessage([columns.map(({ heading }) => ({ value: heading, fontWeight: 'bold' }))]);
    for await (const rows of batches) {
      writer.postMessage(rows.map((row) => columns.map(({ cell }) => sheetCell(cell(row)))));
    }
    writer.postMessage(null);
  }

  try {
    const [reply] = await Promise.all([once(writer, 'message'), handOver()]);
    return Buffer.from(reply[0] as Uint8Array);
  } finally {
    await writer.terminate();
  }
}
