import { downloadCv, listApplications, listMessages } from '../../contract/desk/inbox.ts';
import type { Ground } from '../../ground.ts';
import { notFound } from '../../http/api-error.ts';
import { sendCv } from '../../http/download.ts';
import { idParam, route, type Route } from '../../http/route.ts';

const PERSON = [
  'reference',
  'name',
  'email',
  'captured_at as capturedAt',
  'received_at as receivedAt',
] as const;

export function inboxRoutes({ store: { db } }: Ground): Route[] {
  const count = async (table: 'applications' | 'messages') =>
    (await db.selectFrom(table).select(db.fn.countAll<number>().as('n')).executeTakeFirstOrThrow())
      .n;

  return [
    route(listApplications, async ({ query: { limit, cursor = 2 ** 31 - 1 } }) => {
      const rows = await db
        .selectFrom('applications')
        .select([...PERSON, 'id as applicationId', 'key', 'phone', 'linkedin'])
        .where('id', '<', cursor)
        .orderBy('id', 'desc')
        .limit(limit + 1)
        .execute();
      const items = await Promise.all(
        rows.slice(0, limit).map(async ({ key, ...row }) => {
          const cv = await db
            .selectFrom('cvs')
            .select(['name', 'size', 'sha256'])
            .where('submission_key', '=', key)
            .where('is_current', '=', 1)
            .executeTakeFirst();
          return { ...row, cv: cv ?? null };
        }),
      );
      const next = rows.length > limit ? String(items.at(-1)?.applicationId) : null;
      return { items, next, total: await count('applications') };
    }),

    route(listMessages, async ({ query: { limit, cursor = 2 ** 31 - 1 } }) => {
      const rows = await db
        .selectFrom('messages')
        .select([...PERSON, 'id as messageId', 'message'])
        .where('id', '<', cursor)
        .orderBy('id', 'desc')
        .limit(limit + 1)
        .execute();
      const items = rows.slice(0, limit);
      const next = rows.length > limit ? String(items.at(-1)?.messageId) : null;
      return { items, next, total: await count('messages') };
    }),

    route(downloadCv, async ({ ctx }) => {
      const cv = await db
        .selectFrom('applications')
        .innerJoin('cvs', 'cvs.submission_key', 'applications.key')
        .selectAll('cvs')
        .where('applications.id', '=', idParam(ctx, 'CV'))
        .where('is_current', '=', 1)
        .executeTakeFirst();
      if (!cv) throw notFound('CV');
      sendCv(ctx, db, cv);
    }),
  ];
}
