import type { Context } from 'koa';
import { MAX_CV_BYTES } from '../contract/limits.ts';
import { after, HOUR, MINUTE } from '../contract/time.ts';
import { rateLimited } from '../http/rate-limit.ts';
import { checkWhileUploading } from '../http/upload-checks.ts';
import { CLOCK_SKEW_MS } from '../jobs/future-times.ts';
import type { Services } from '../services.ts';
import type { SourceTables } from './tables.ts';

/** An instance tells the others each time a source has spent this share of its budget there. */
const SHARED_AT = 1 / 50;

interface Spending {
  /** On all instances, as last heard. */
  shared: number;
  /** On this one, since. */
  own: number;
  resetsAt: Date;
}

export function createByteBudget({ store, now, log }: Services<SourceTables>, budget: number) {
  const bySource = new Map<string, Spending>();

  /** An hour that ends too far ahead was timed by a clock that has been corrected since. */
  const isOver = ({ resetsAt }: Spending) =>
    resetsAt <= now() || resetsAt > after(now(), HOUR + CLOCK_SKEW_MS);

  function spendingOf(source: string): Spending {
    const known = bySource.get(source);
    if (known && !isOver(known)) return known;
    const fresh = { shared: 0, own: 0, resetsAt: after(now(), HOUR) };
    bySource.set(source, fresh);
    return fresh;
  }

  function refusal({ resetsAt }: Spending) {
    const waitMs = resetsAt.getTime() - now().getTime();
    const message = `Too much has been uploaded from this address. Please try again in ${Math.ceil(waitMs / MINUTE)} min.`;
    return rateLimited(message, waitMs);
  }

  const dropExpired = () =>
    store.db.deleteFrom('source_bytes').where('resets_at', '<=', now().toISOString()).execute();

  async function share(source: string, spending: Spending) {
    const bytes = spending.own;
    Object.assign(spending, { own: 0, shared: spending.shared + bytes });
    await dropExpired();
    const total = await store.db
      .insertInto('source_bytes')
      .values({ source, bytes, resets_at: spending.resetsAt.toISOString() })
      .onConflict((conflict) =>
        conflict
          .column('source')
          .doUpdateSet((row) => ({ bytes: row('source_bytes.bytes', '+', bytes) })),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
    spending.shared = Math.max(spending.shared, total.bytes);
    spending.resetsAt = new Date(total.resets_at);
  }

  return {
    /** Bytes count as they arrive, so a stalled upload costs a hall only what it has sent. */
    async meter(ctx: Context, source: string, receive: () => Promise<unknown>): Promise<unknown> {
      const declared = Math.min(Number(ctx.get('Content-Length')), MAX_CV_BYTES);
      let received = 0;
      function check() {
        const spending = spendingOf(source);
        const byOthers = spending.shared + spending.own - received;
        // Alone, even an upload larger than the whole budget goes through, or it never would.
        if (byOthers > 0 && byOthers + Math.max(declared, received) > budget) {
          throw refusal(spending);
        }
      }
      function count({ length }: Buffer) {
        received += length;
        spendingOf(source).own += length;
      }
      // A listener that came before the body's reader would set it flowing into nothing.
      const listen = () => ctx.req.on('data', count);

      check();
      checkWhileUploading(ctx, ({ isWhole }) => (isWhole ? undefined : check()));
      ctx.req.once('resume', listen);
      try {
        return await receive();
      } finally {
        ctx.req.off('resume', listen).off('data', count);
        const spending = spendingOf(source);
        if (spending.own >= budget * SHARED_AT) {
          await share(source, spending).catch((error: unknown) =>
            log.warn({ error }, 'uploaded bytes not shared'),
          );
        }
      }
    },

    /** Forgets the hours that are over, and learns what was spent elsewhere or before a restart. */
    async refresh() {
      for (const [source, spending] of bySource) if (isOver(spending)) bySource.delete(source);
      await dropExpired();
      for (const row of await store.db.selectFrom('source_bytes').selectAll().execute()) {
        const spending = spendingOf(row.source);
        spending.shared = Math.max(spending.shared, row.bytes);
        spending.resetsAt = new Date(row.resets_at);
      }
    },
  };
}
