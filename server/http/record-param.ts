import type { RouterContext } from '@koa/router';
import { unlessErased, type Locked } from '../records/locked.ts';
import type { RecordsByKind } from '../records/model.ts';
import type { Services } from '../services.ts';
import type { SubmissionKind } from '../store/tables/records.ts';
import { notFound } from './api-error.ts';
import { idParam } from './route.ts';

/** The record whose number is in the path. `what` is what a 404 calls it. */
export async function recordParam<Kind extends SubmissionKind>(
  { store, records }: Services,
  ctx: RouterContext,
  kind: Kind,
  what: string = kind,
): Promise<RecordsByKind[Kind]> {
  const record = await records.find(store.db, kind, idParam(ctx, what));
  if (!record) throw notFound(what);
  return record;
}

export async function currentCvParam(services: Services, ctx: RouterContext) {
  const { cv } = await recordParam(services, ctx, 'application', 'CV');
  if (!cv) throw notFound('CV');
  return cv;
}

/** Does `work` under the lock of the record in the path. One that is erased meanwhile is a 404 too. */
export async function changeRecord<Own, Kind extends SubmissionKind>(
  services: Services & Services<Own>,
  ctx: RouterContext,
  kind: Kind,
  work: (locked: Locked<Own>, record: RecordsByKind[Kind]) => Promise<unknown>,
): Promise<void> {
  const record = await recordParam(services, ctx, kind);
  const isDone = await unlessErased<Own, true>(services, record.key, async (locked) => {
    await work(locked, record);
    return true;
  });
  if (!isDone) throw notFound(kind);
}
