import { Readable } from 'node:stream';
import type { Context } from 'koa';
import {
  exportApplicationsCsv,
  exportApplicationsXlsx,
  exportApplicationsZip,
  exportMessagesCsv,
  MAX_XLSX_ROWS,
} from '../contract/desk/export.ts';
import { ApiError } from '../http/api-error.ts';
import type { Staff } from '../http/callers.ts';
import { route, type Route } from '../http/route.ts';
import { answerCondition } from '../records/answer-condition.ts';
import { addToAudit, counted } from '../records/audit.ts';
import type { Filters } from '../records/selection.ts';
import type { Services } from '../services.ts';
import type { SubmissionKind } from '../store/tables/records.ts';
import { batchesOf } from './batches.ts';
import { APPLICATION_COLUMNS, MESSAGE_COLUMNS } from './columns.ts';
import { csvFile, fileStem, type CsvOptions } from './csv.ts';
import { xlsxFile } from './xlsx.ts';
import { zipFile } from './zip.ts';

/** A search, an address or an answer may name a person, so only the fact of it is recorded. */
function describeFilters(filters: Filters): string {
  const { q, email, ids, status, opening, outcome, queue, minRating, event, from, to } = filters;
  const parts = [
    q && 'a search',
    email && 'one email address',
    ids && 'a selection',
    status && `status ${status}`,
    opening && `opening ${opening}`,
    outcome && `outcome ${outcome}`,
    queue && `queue ${queue}`,
    minRating && `rated ${minRating} or more`,
    answerCondition(filters) && 'an answer',
    filters.group && `group ${filters.group}`,
    filters.burst && `burst ${filters.burst}`,
    event && `event ${event}`,
    from && `from ${from}`,
    to && `to ${to}`,
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join(', ')})` : '';
}

/** When the client goes away Koa destroys the stream, and that ends the generator. */
const streamOf = (parts: AsyncIterable<string | Buffer>) =>
  Readable.from(parts, { objectMode: false });

export function exportRoutes(services: Services): Route[] {
  /** On record before the first byte leaves, so that a download cut short is recorded too. */
  async function begin(
    { ctx, query, staff }: { ctx: Context; query: Filters & CsvOptions; staff: Staff },
    kind: SubmissionKind,
    format: 'csv' | 'xlsx' | 'zip',
  ) {
    const count = await services.records.count(services.store.readOnly, kind, { filters: query });
    const records = counted(count, kind);
    if (format === 'xlsx' && count > MAX_XLSX_ROWS) {
      throw new ApiError(
        'too-large',
        `A workbook takes up to ${counted(MAX_XLSX_ROWS, 'row')}, and this filter has ${records}. Narrow the filter, or export CSV.`,
      );
    }
    const at = services.now();
    ctx.attachment(`${fileStem(kind, query)}-${at.toISOString().slice(0, 10)}.${format}`);
    if (ctx.method === 'HEAD') return;
    const summary = `Exported ${records} as ${format}${describeFilters(query)}.`;
    await addToAudit(services.store.db, { at, action: 'export', actor: staff.name, summary });
  }

  return [
    route(exportApplicationsCsv, async (call) => {
      await begin(call, 'application', 'csv');
      const batches = batchesOf(services, 'application', call.query);
      call.ctx.body = streamOf(csvFile(APPLICATION_COLUMNS, batches, call.query));
    }),

    route(exportApplicationsZip, async (call) => {
      await begin(call, 'application', 'zip');
      call.ctx.body = streamOf(
        zipFile(services, batchesOf(services, 'application', call.query), call.query),
      );
    }),

    route(exportApplicationsXlsx, async (call) => {
      await begin(call, 'application', 'xlsx');
      const batches = batchesOf(services, 'application', call.query);
      call.ctx.body = await xlsxFile('Applications', APPLICATION_COLUMNS, batches);
    }),

    route(exportMessagesCsv, async (call) => {
      await begin(call, 'message', 'csv');
      call.ctx.body = streamOf(
        csvFile(MESSAGE_COLUMNS, batchesOf(services, 'message', call.query)),
      );
    }),
  ];
}
