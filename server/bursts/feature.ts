import { expressionBuilder } from 'kysely';
import * as z from 'zod/mini';
import { MEGABYTE } from '../contract/format-size.ts';
import { submitApplication } from '../contract/intake-operations.ts';
import { AWAITS_STAFF_HEADER } from '../contract/paths.ts';
import { HOUR, MINUTE } from '../contract/time.ts';
import { defineFeature } from '../define-feature.ts';
import { ApiError } from '../http/api-error.ts';
import type { Route } from '../http/route.ts';
import { isPublicUpload } from '../http/upload-checks.ts';
import { burstOf } from '../records/burst-hold.ts';
import { RECORD, type Filters } from '../records/selection.ts';
import { KINDS } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import { wholeNumberSetting } from '../setting-types.ts';
import type { CoreTables } from '../store/store.ts';
import { createByteBudget } from './byte-budget.ts';
import { countForm } from './hold.ts';
import { createRecentSources } from './recent-sources.ts';
import { burstRoutes, release, summarise } from './routes.ts';
import { createSources } from './source.ts';
import type { SourceTables } from './tables.ts';

function condition({ burst }: Filters) {
  if (!burst) return undefined;
  const is = expressionBuilder<CoreTables>();
  const entries = is.selectFrom('burst_entries').select('submission_key');
  return is(RECORD.key, 'in', burst === 'any' ? entries : entries.where('burst_id', '=', burst));
}

/** What one unpaired source may cause: so much automatic follow-up, and so many bytes. */
export const bursts = defineFeature({
  settings: z.object({
    FORMS_PER_HOUR: z._default(wholeNumberSetting(0, 10_000), 20),
    UPLOAD_MB_PER_HOUR: z._default(wholeNumberSetting(0, 1_000_000), 1024),
  }),
  create(services: Services<SourceTables>, { FORMS_PER_HOUR, UPLOAD_MB_PER_HOUR }) {
    const { store, settings, callers, log } = services;
    const { db } = store;
    const perHour = settings.RATE_LIMIT_PER_MINUTE && FORMS_PER_HOUR;
    const budget = settings.RATE_LIMIT_PER_MINUTE && UPLOAD_MB_PER_HOUR * MEGABYTE;
    const sources = createSources();
    const recent = createRecentSources(services);
    const bytes = createByteBudget(services, budget);
    let timer: NodeJS.Timeout | undefined;

    async function refresh() {
      try {
        await recent.refresh();
        await bytes.refresh();
        if (perHour || budget) await sources.keepSecret(db);
      } catch (error) {
        log.warn({ error }, 'sources not refreshed');
      }
    }

    const limited = ({ operation, handle }: Route): Route => ({
      operation,
      async handle(ctx, staff) {
        // A token that is nobody's earns no exemption. Whether it is refused is up to the route.
        const sender = await callers.sender(ctx).catch((error: unknown) => {
          if (!(error instanceof ApiError)) throw error;
        });
        if (sender && sender.kind !== 'anyone') return handle(ctx, staff);
        const source = await sources.nameOf(db, ctx);
        const receive = () => handle(ctx, staff);
        const answer = await (budget ? bytes.meter(ctx, source, receive) : receive());
        if (operation === submitApplication && recent.isCounted(source)) {
          const { key } = answer as { key: string };
          if (await burstOf(db, key.toLowerCase())) ctx.set(AWAITS_STAFF_HEADER, 'true');
        }
        return answer;
      },
    });

    return {
      routes: burstRoutes(services),
      wrapRoute: (route) =>
        (perHour || budget) && isPublicUpload(route.operation) ? limited(route) : route,
      condition,
      timeLimits: { source_forms: { at: 0 }, source_bytes: { resets_at: HOUR } },
      on: {
        async received(locked, { sender }) {
          if (!perHour || sender.kind !== 'anyone') return;
          const source = await sources.nameOf(locked.trx, sender);
          const repeat = recent.note(source, locked.key);
          if (repeat) await countForm(services, locked, { ...repeat, source, perHour });
        },
        released: (locked, { actor }) => release(services, locked, actor),
        async erased({ trx, key }) {
          // The form still counts, or erasing a flood would let its next few through.
          await trx
            .updateTable('source_forms')
            .set({ submission_key: null })
            .where('submission_key', '=', key)
            .execute();
          await trx.deleteFrom('burst_entries').where('submission_key', '=', key).execute();
        },
      },
      discloses: async (from, { record: { key } }) => ({
        ...(await from
          .selectFrom('burst_entries')
          .select('received_at as inBurstAt')
          .where('submission_key', '=', key)
          .executeTakeFirst()),
        ...(await from
          .selectFrom('source_forms')
          .select('at as addressCountedAt')
          .where('submission_key', '=', key)
          .executeTakeFirst()),
      }),
      async gauges() {
        const waiting = await summarise(db);
        const samples = KINDS.map((kind) => ({ labels: { kind }, value: waiting[`${kind}s`] }));
        return [{ name: 'burst_entries', help: 'Records that wait in a burst.', samples }];
      },
      async start() {
        await refresh();
        timer = setInterval(() => void refresh(), MINUTE).unref();
      },
      stop: async () => clearInterval(timer),
    };
  },
});
