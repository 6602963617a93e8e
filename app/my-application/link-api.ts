import { errorBodySchema } from '../../server/contract/errors.ts';
import {
  myApplicationSchema,
  type MyApplication,
} from '../../server/contract/follow-up/applicant-operations.ts';
import type { Operation } from '../../server/contract/operation.ts';

const TIMEOUT_MS = 30_000;
const UNREACHABLE = 'We could not reach our server. Check your connection, then try again.';

export type Answer =
  { ok: true; application: MyApplication } | { ok: false; isDead: boolean; message: string };

export const urlFor = ({ path }: Operation, token: string) =>
  path.replace(':token', encodeURIComponent(token));

export async function ask(operation: Operation, token: string): Promise<Answer> {
  const body: unknown = await fetch(urlFor(operation, token), {
    method: operation.method.toUpperCase(),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json())
    .catch(() => null);
  const application = myApplicationSchema.safeParse(body).data;
  if (application) return { ok: true, application };
  const refusal = errorBodySchema.safeParse(body).data;
  return {
    ok: false,
    isDead: refusal?.code === 'not-found',
    message: refusal?.message ?? UNREACHABLE,
  };
}
