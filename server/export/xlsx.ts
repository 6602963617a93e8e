import writeExcelFile, { type Cell as SheetCell } from 'write-excel-file/node';
import type { Cell, Column } from './columns.ts';

/** Excel calls a workbook with a longer cell corrupt. */
const MAX_CELL_LENGTH = 32_767;

function sheetCell(value: Cell): SheetCell {
  if (value === null || value === '') return null;
  if (value instanceof Date) return { type: Date, value, format: 'yyyy-mm-dd hh:mm:ss' };
  if (typeof value === 'number') return { type: Number, value };
  // The text format keeps "=1+1" text even after someone edits the cell.
  return { type: String, value: value.slice(0, MAX_CELL_LENGTH), format: '@' };
}

export async function xlsxFile<Row>(
  sheet: string,
  columns: Column<Row>[],
  batches: AsyncIterable<Row[]>,
): Promise<Buffer> {
  const data: SheetCell[][] = [
    columns.map(({ heading }) => ({ value: heading, fontWeight: 'bold' })),
  ];
  for await (const rows of batches) {
    data.push(...rows.map((row) => columns.map(({ cell }) => sheetCell(cell(row)))));
  }
  const widths = columns.map(({ width }) => ({ width }));
  return writeExcelFile(data, { sheet, columns: widths, stickyRowsCount: 1 }).toBuffer();
}
