import * as z from 'zod/mini';
import type { PlatformResponse } from '../../http/vapi.ts';
import { JobFailure } from '../../jobs/job.ts';
import { tidyLine } from '../../contract/typed-text.ts';
import type { Calling } from '../context.ts';
import { after, DAY, HOUR, MINUTE } from '../../contract/time.ts';
import { accountFaultOf } from './ended-reasons.ts';
import { readCall, type Report } from './report.ts';

const PAGE_SIZE = 1_000;
/** Our clock and the platform's may differ. */
const CLOCK_MARGIN_MS = 10 * MINUTE;
/** The base plan keeps calls for 14 days, and answers 400 to any question about older ones. */
const SURELY_KEPT_MS = 14 * DAY - HOUR;
/** These errors come before a byte of the request is sent. */
const NOT_SENT =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$|CERT|UNABLE_TO_VERIFY/;

type Refusal = Extract<PlatformResponse, { ok: false }>;

export type Dialled =
  | { kind: 'placed'; report: Report; isShortOfLines: boolean; lines: number | undefined }
  /** Not placed, and no other call will be until someone mends the account. */
  | { kind: 'account-fault'; cause: string }
  /** Certainly not placed, and so safe to try again. */
  | { kind: 'refused'; failure: JobFailure }
  | { kind: 'unsure'; why: string };

const limitsSchema = z.object({
  subscriptionLimits: z.object({
    concurrencyBlocked: z.optional(z.boolean()),
    concurrencyLimit: z.optional(z.int()),
  }),
});
const pageSchema = z.array(
  z.looseObject({ name: z.optional(z.unknown()), createdAt: z.optional(z.string()) }),
);

function explain({ status, reason, code }: Refusal): string {
  if (status === 0) return `The voice platform did not answer (${code ?? 'timed out'}).`;
  if (status === 401 || status === 403) return 'The voice platform refused VAPI_PRIVATE_KEY.';
  const detail = status < 500 ? `: ${tidyLine(reason.slice(0, 300)).replace(/\.$/, '')}` : '';
  return `The voice platform answered ${status}${detail}.`;
}

/** Sorts the answer to `POST /call`. Whatever does not prove a refusal may have rung a phone. */
export function judgeDialling(answer: PlatformResponse): Dialled {
  if (answer.ok) {
    const report = readCall(answer.body);
    if (!report) return { kind: 'unsure', why: "The voice platform's answer could not be read." };
    const limits = limitsSchema.safeParse(answer.body).data?.subscriptionLimits;
    const isShortOfLines = limits?.concurrencyBlocked ?? false;
    return { kind: 'placed', report, isShortOfLines, lines: limits?.concurrencyLimit };
  }
  const { status, reason, code = '' } = answer;
  const isRefused = status === 0 ? NOT_SENT.test(code) : status < 500 && status !== 408;
  if (!isRefused) return { kind: 'unsure', why: explain(answer) };
  const cause = accountFaultOf(status === 402 ? 'insufficient-credits' : reason);
  if (cause) return { kind: 'account-fault', cause };
  const isFinal = status === 400 && !/concurren|limit/i.test(reason);
  return { kind: 'refused', failure: new JobFailure(explain(answer), { isFinal }) };
}

export async function placeCall(
  { platform, phoneNumberId }: Calling,
  name: string,
  number: string,
  assistant: object,
) {
  const body = { name, phoneNumberId, customer: { number }, assistant };
  return judgeDialling(await platform({ method: 'POST', path: '/call', body }));
}

const pathOf = (platformId: string) => `/call/${encodeURIComponent(platformId)}`;

export interface CallToFind {
  name: string;
  platformId: string | null;
  notBefore: string;
}

const oldestKept = ({ now }: Calling) => after(now(), -SURELY_KEPT_MS).toISOString();

const isTooOld = (calling: Calling, { status }: Refusal, time: string) =>
  status === 400 && time < oldestKept(calling);

const isGone = (calling: Calling, refusal: Refusal, { notBefore }: CallToFind) =>
  refusal.status === 404 || isTooOld(calling, refusal, notBefore);

/** Undefined if the platform shows no such call. Throws a `JobFailure` if it cannot be asked. */
export async function findCall(calling: Calling, wanted: CallToFind): Promise<Report | undefined> {
  if (wanted.platformId === null) return findByName(calling, wanted);
  const answer = await calling.platform({ method: 'GET', path: pathOf(wanted.platformId) });
  if (answer.ok) return readCall(answer.body);
  if (isGone(calling, answer, wanted)) return undefined;
  throw new JobFailure(explain(answer));
}

/** The list has no filter by name, so it is read from the newest call back. */
async function findByName(calling: Calling, { name, notBefore }: CallToFind) {
  const { platform, phoneNumberId } = calling;
  const earliest = after(notBefore, -CLOCK_MARGIN_MS).toISOString();
  const query = new URLSearchParams({
    phoneNumberId,
    createdAtGe: earliest,
    limit: String(PAGE_SIZE),
  });
  for (;;) {
    const answer = await platform({ method: 'GET', path: `/call?${query.toString()}` });
    // The whole span is asked for first, since a larger plan keeps calls for longer.
    if (
      !answer.ok &&
      query.get('createdAtGe') === earliest &&
      isTooOld(calling, answer, earliest)
    ) {
      query.set('createdAtGe', oldestKept(calling));
      continue;
    }
    if (!answer.ok) throw new JobFailure(explain(answer));
    const calls = pageSchema.safeParse(answer.body).data;
    if (!calls) throw new JobFailure("The voice platform's list of calls could not be read.");
    const found = calls.find((call) => call.name === name);
    const [oldest] = calls.flatMap(({ createdAt }) => createdAt ?? []).sort();
    const isLastPage = calls.length < PAGE_SIZE || !oldest || oldest === query.get('createdAtLe');
    if (found || isLastPage) return readCall(found);
    query.set('createdAtLe', oldest);
  }
}

export async function deleteCall(calling: Calling, wanted: CallToFind): Promise<void> {
  const platformId = wanted.platformId ?? (await findByName(calling, wanted))?.platformId;
  if (!platformId) return;
  const answer = await calling.platform({ method: 'DELETE', path: pathOf(platformId), body: {} });
  if (!answer.ok && !isGone(calling, answer, wanted)) throw new JobFailure(explain(answer));
}
