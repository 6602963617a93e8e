import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';
import { applicationFilters, messageFilters } from './inbox-filters.ts';

/** A workbook is built in memory, so it has a limit. The other formats are streamed. */
export const MAX_XLSX_ROWS = 5_000;

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const csvQuery = z.extend(applicationFilters, {
  /** For an import: E.164 numbers without the apostrophe that a spreadsheet needs. */
  plainPhones: z.optional(z.stringbool({ error: '"plainPhones" must be true or false.' })),
  /** No apostrophes at all. The file's name says so, since a spreadsheet would run its formulas. */
  forImport: z.optional(z.stringbool({ error: '"forImport" must be true or false.' })),
});

const download = (mediaType: string) => ({
  200: { description: 'A download, in the order of the list.', mediaType },
});

export const exportApplicationsCsv = {
  method: 'get',
  path: '/api/desk/export/applications.csv',
  summary: 'Export applications as CSV',
  access: 'staff',
  query: csvQuery,
  responses: download('text/csv'),
} satisfies Operation;

export const exportApplicationsXlsx = {
  method: 'get',
  path: '/api/desk/export/applications.xlsx',
  summary: `Export up to ${MAX_XLSX_ROWS} applications as an Excel workbook`,
  access: 'staff',
  query: applicationFilters,
  responses: download(XLSX_TYPE),
  errors: ['too-large'],
} satisfies Operation;

export const exportApplicationsZip = {
  method: 'get',
  path: '/api/desk/export/applications.zip',
  summary: 'Export applications as a zip of the CSV and the CVs',
  access: 'staff',
  query: csvQuery,
  responses: download('application/zip'),
} satisfies Operation;

export const exportMessagesCsv = {
  method: 'get',
  path: '/api/desk/export/messages.csv',
  summary: 'Export messages as CSV',
  access: 'staff',
  query: messageFilters,
  responses: download('text/csv'),
} satisfies Operation;
