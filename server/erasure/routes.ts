import { AUDIT_TOPICS, listAudit } from '../contract/desk/audit.ts';
import { eraseApplication, eraseMessage, eraseRecords } from '../contract/desk/erasure.ts';
import { notFound } from '../http/api-error.ts';
import { idParam, route, type Call, type Route } from '../http/route.ts';
import { recordsOfPerson } from '../records/person.ts';
import { scrubFiles } from '../records/scrub.ts';
import type { Services } from '../services.ts';
import type { SubmissionKind } from '../store/tables/records.ts';
import { HEAD_START_MS } from './erase-job.ts';
import { erase, type Erasure } from './erase.ts';

export function erasureRoutes(services: Services, retentionDays: number | null): Route[] {
  const { db } = services.store;

  /** The answer waits for the scrub, so that "erased" is true of the files too. */
  async function eraseNow(erasure: Erasure) {
    const erased = await erase(services, {
      ...erasure,
      signal: AbortSignal.timeout(HEAD_START_MS),
    });
    if (erased.isFinished) await scrubFiles(services);
    return erased;
  }

  async function eraseOne(kind: SubmissionKind, { ctx, staff }: Call<typeof eraseApplication>) {
    const submission = await db
      .selectFrom('submissions')
      .select('key')
      .where('id', '=', idParam(ctx, kind))
      .where('kind', '=', kind)
      .executeTakeFirst();
    if (!submission) throw notFound(kind);
    await eraseNow({ keys: [submission.key], actor: staff.name, opening: 'Erased' });
  }

  return [
    route(eraseApplication, (call) => eraseOne('application', call)),
    route(eraseMessage, (call) => eraseOne('message', call)),

    route(eraseRecords, async ({ ctx, body, staff }) => {
      const kind = body.messageIds ? 'message' : 'application';
      const filters = { ids: body[`${kind}Ids`] ?? [] };
      const found = body.email
        ? await recordsOfPerson(services, body.email)
        : await services.records.keys(db, kind, { filters });
      const { erased, sentTo, isFinished } = await eraseNow({
        keys: found.map(({ key }) => key),
        actor: staff.name,
        opening: body.email ? 'Erased a person:' : 'Erased a selection:',
      });
      if (!isFinished) ctx.status = 202;
      const applications = erased.filter(({ kind }) => kind === 'application').length;
      const messages = erased.length - applications;
      return {
        applications,
        messages,
        ...(sentTo.length > 0 && { sentTo }),
        ...(!isFinished && { isUnderWay: true }),
      };
    }),

    route(listAudit, async ({ query: { limit, cursor, topic } }) => {
      const rows = await db
        .selectFrom('audit')
        .select(['id as auditId', 'at', 'action', 'actor', 'summary'])
        .where('id', '<', cursor ?? 2 ** 31 - 1)
        .where((is) => (topic ? is('action', 'in', AUDIT_TOPICS[topic]) : is.lit(true)))
        .orderBy('id', 'desc')
        .limit(limit + 1)
        .execute();
      const items = rows.slice(0, limit);
      const next = rows.length > limit ? String(items.at(-1)?.auditId) : null;
      return { items, next, retentionDays };
    }),
  ];
}
