import * as z from 'zod/mini';
import { SECOND } from '../../contract/time.ts';
import { UPLOAD_TIMEOUT_MS, type Call, type Manners } from '../connectors/call.ts';

const errorSchema = z.object({
  success: z.optional(z.boolean()),
  errors: z.optional(z.array(z.unknown())),
  errorInfo: z.nullish(z.object({ message: z.nullish(z.string()) })),
});

function wordsIn(body: unknown) {
  const { errors, errorInfo } = errorSchema.safeParse(body).data ?? {};
  return errorInfo?.message ?? errors?.filter((error) => typeof error === 'string').join(' ');
}

export function createAshby(url: string, key: string) {
  const basic = btoa(`${key}:`);
  const headers = { Authorization: `Basic ${basic}`, Accept: 'application/json; version=1' };

  const using = (call: Call) => ({
    async post<Results>(results: z.ZodMiniType<Results>, operation: string, sent: object) {
      const body =
        sent instanceof FormData ? { form: sent, timeoutMs: UPLOAD_TIMEOUT_MS } : { json: sent };
      const reply = await call(z.object({ results }), {
        url: `${url}/${operation}`,
        headers,
        ...body,
      });
      return reply.body.results;
    },

    async list<Item>(item: z.ZodMiniType<Item>, operation: string, filters: object) {
      const page = z.object({
        results: z.array(item),
        moreDataAvailable: z.optional(z.boolean()),
        nextCursor: z.nullish(z.string()),
      });
      const items: Item[] = [];
      let cursor: string | null | undefined;
      do {
        const json = { ...filters, cursor };
        const { body } = await call(page, { url: `${url}/${operation}`, headers, json });
        items.push(...body.results);
        cursor = body.moreDataAvailable ? body.nextCursor : undefined;
      } while (cursor);
      return items;
    },
  });

  const manners: Manners = {
    secrets: () => [key, basic],
    // Under 1,000 in any minute, however the windows fall.
    rate: { limit: 140, windowMs: 10 * SECOND },
    // Ashby's refusals come with status 200.
    isRefusal: (body) => errorSchema.safeParse(body).data?.success === false,
    wordsIn,
  };
  return { manners, using };
}

export type Ashby = ReturnType<ReturnType<typeof createAshby>['using']>;
