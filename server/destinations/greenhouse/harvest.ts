import * as z from 'zod/mini';
import { MINUTE, SECOND } from '../../contract/time.ts';
import { JobFailure } from '../../jobs/job.ts';
import {
  isRefusedWith,
  Refusal,
  type Call,
  type Manners,
  type Request,
} from '../connectors/call.ts';
import { LANES } from '../destination.ts';

const WINDOW_MS = 30 * SECOND;

export interface Account {
  apiUrl: string;
  authUrl: string;
  clientId: string;
  secret: string;
  userId?: number;
}

const tokenSchema = z.object({
  access_token: z.string(),
  expires_at: z.nullish(z.string()),
  expires_in: z.nullish(z.number()),
});

const errorSchema = z.object({
  message: z.optional(z.string()),
  error_description: z.optional(z.string()),
  error: z.optional(z.string()),
  errors: z.optional(z.unknown()),
});

function wordsIn(body: unknown) {
  const { errors = [], ...sentences } = errorSchema.safeParse(body).data ?? {};
  return [...Object.values(sentences), ...[errors].flat()]
    .map((part) => (typeof part === 'string' ? part : JSON.stringify(part)))
    .join(' ');
}

/** The allowance is not published, so its headers are the guide. Each lane may have one on the way. */
const pauseAfter: Manners['pauseAfter'] = ({ headers }, now) => {
  if (!(Number(headers.get('X-RateLimit-Remaining') ?? NaN) < LANES)) return undefined;
  const untilReset = Number(headers.get('X-RateLimit-Reset') ?? NaN) * SECOND - now.getTime();
  return Number.isNaN(untilReset) ? WINDOW_MS : Math.min(Math.max(untilReset, SECOND), WINDOW_MS);
};

/** Harvest v3: its token, its paging and its errors. */
export function createHarvest(account: Account, now: () => Date) {
  const { apiUrl, authUrl, clientId, secret, userId } = account;
  const basic = btoa(`${clientId}:${secret}`);
  let token: { value: string; renewAt: number } | undefined;

  async function renewToken(call: Call) {
    const form = new URLSearchParams({ grant_type: 'client_credentials' });
    if (userId) form.set('sub', String(userId));
    const request = { url: `${authUrl}/token`, headers: { Authorization: `Basic ${basic}` }, form };
    const { body } = await call(tokenSchema, request).catch((error: unknown) => {
      // Whatever its status, this is the account's trouble and not the applicant's.
      throw error instanceof Refusal && error.isFinal ? new Refusal(error.message, 401, {}) : error;
    });
    const expiresAt =
      Date.parse(body.expires_at ?? '') || now().getTime() + (body.expires_in ?? 3_600) * SECOND;
    return (token = { value: body.access_token, renewAt: expiresAt - MINUTE });
  }

  function using(call: Call) {
    async function send<Body>(schema: z.ZodMiniType<Body>, request: Omit<Request, 'headers'>) {
      const sendWith = ({ value }: { value: string }) =>
        call(schema, { ...request, headers: { Authorization: `Bearer ${value}` } });
      const used = token && now().getTime() < token.renewAt ? token : await renewToken(call);
      return sendWith(used).catch(async (error: unknown) => {
        if (!isRefusedWith(error, 401)) throw error;
        return sendWith(token && token !== used ? token : await renewToken(call));
      });
    }

    return {
      post: async <Body>(
        schema: z.ZodMiniType<Body>,
        path: string,
        json: object,
        timeoutMs?: number,
      ) => (await send(schema, { url: `${apiUrl}/v3/${path}`, json, timeoutMs })).body,

      async list<Item>(item: z.ZodMiniType<Item>, path: string, filters: Record<string, string>) {
        const items: Item[] = [];
        const query = new URLSearchParams({ ...filters, per_page: '500' });
        let url: string | undefined = `${apiUrl}/v3/${path}?${query.toString()}`;
        while (url) {
          if (new URL(url).origin !== new URL(apiUrl).origin) {
            throw new JobFailure('Greenhouse’s next page is on another host, so it was not read.');
          }
          const page: { headers: Headers; body: Item[] } = await send(z.array(item), { url });
          items.push(...page.body);
          url = /<([^>]+)>;\s*rel="?next/.exec(page.headers.get('Link') ?? '')?.[1];
        }
        return items;
      },
    };
  }

  const manners: Manners = { secrets: () => [secret, basic, token?.value], wordsIn, pauseAfter };
  return { manners, using };
}

export type Harvest = ReturnType<ReturnType<typeof createHarvest>['using']>;
