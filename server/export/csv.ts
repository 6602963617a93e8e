import { stringify } from 'csv-stringify/sync';
import { E164_HEADING, type Cell, type Column } from './columns.ts';

export interface CsvOptions {
  /** Leaves the E.164 column unguarded, for an import. It holds only a plus sign and digits. */
  plainPhones?: boolean;
  /** Leaves every column unguarded. */
  forImport?: boolean;
}

/** A file that is not safe in a spreadsheet says so in its name. */
export const fileStem = (noun: string, { forImport }: CsvOptions) =>
  forImport ? `${noun}s-for-import-only` : `${noun}s`;

/** Without it Excel reads UTF-8 in the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Where Excel splits on semicolons it ignores our quotes, so a cell can begin inside a field. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[ "\u00a0\u3000]*[=+\-@＝＋－＠])/gu;
/** A spreadsheet would drop the zero of 0770…, round a long number, or make a date of 12-05-26. */
const NUMBER_LIKE = /^(?:[\d.,]+(?:e\d+)?|\d{1,4}[-/]\d{1,2}(?:[-/]\d{1,4})?)$/i;

export function keepAsText(text: string): string {
  return NUMBER_LIKE.test(text) ? `'${text}` : text.replace(FORMULA_START, "'");
}

function field(cell: Cell, isGuarded: boolean) {
  if (cell instanceof Date) return cell.toISOString();
  return isGuarded && typeof cell === 'string' ? keepAsText(cell) : cell;
}

const lines = (records: unknown[][]) =>
  stringify(records, { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });

export function csvHeader<Row>(columns: Column<Row>[]): string {
  return BYTE_ORDER_MARK + lines([columns.map(({ heading }) => heading)]);
}

export function csvRows<Row>(columns: Column<Row>[], rows: Row[], options: CsvOptions): string {
  const isGuarded = (heading: string) =>
    !options.forImport && !(options.plainPhones && heading === E164_HEADING);
  return lines(
    rows.map((row) => columns.map(({ heading, cell }) => field(cell(row), isGuarded(heading)))),
  );
}

export async function* csvFile<Row>(
  columns: Column<Row>[],
  batches: AsyncIterable<Row[]>,
  options: CsvOptions = {},
): AsyncGenerator<string> {
  yield csvHeader(columns);
  for await (const rows of batches) yield csvRows(columns, rows, options);
}
