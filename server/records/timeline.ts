import type { Db } from '../store/store.ts';
import type { Application, Message } from './model.ts';

/**
 * What has happened to a record, oldest first. Its arrival is told from the record itself, which
 * spares every submission a row. Earlier releases stored that row, which stands as it is.
 */
export async function timelineOf(db: Db, { key, source, receivedAt }: Application | Message) {
  const stored = await db
    .selectFrom('timeline')
    .select(['at', 'type', 'summary', 'actor'])
    .where('submission_key', '=', key)
    .orderBy('at')
    .orderBy('id')
    .execute();
  if (stored.some(({ type }) => type === 'received')) return stored;

  const summary = source === 'kiosk' ? 'Received from a kiosk.' : 'Received from the site.';
  const place = stored.filter(({ at }) => at < receivedAt).length;
  return stored.toSpliced(place, 0, { at: receivedAt, type: 'received', summary, actor: null });
}
