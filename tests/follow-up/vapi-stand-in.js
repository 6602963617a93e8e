import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { DAY } from '../../server/contract/time.ts';
import { startRecordingServer } from '../voice/recording-server.js';

const PRIVATE_KEY = 'test-private-key';
const PHONE_NUMBER_ID = 'test-phone-number';

const shortText = z.string().max(40);
const withoutLiquid = z.string().refine((text) => !/\{[{%]/.test(text), 'holds a Liquid tag');

const jsonSchema = z.strictObject({
  type: z.enum(['string', 'number', 'integer', 'boolean', 'array', 'object']),
  description: z.string().optional(),
  enum: z.array(z.string()).optional(),
  required: z.array(z.string()).optional(),
  get properties() {
    return z.record(z.string(), jsonSchema).optional();
  },
});

/** `POST /call` as Vapi documents it, as far as we use it. Like Vapi, it refuses unknown fields. */
/** Some of those that both Vapi's voices and Deepgram list. */
const language = z.enum(['en', 'de', 'es', 'fr']);

const createCallSchema = z.strictObject({
  name: shortText,
  phoneNumberId: z.literal(PHONE_NUMBER_ID),
  customer: z.strictObject({ number: z.string().regex(/^\+[1-9]\d{6,14}$/) }),
  assistant: z.strictObject({
    name: shortText,
    firstMessage: withoutLiquid,
    model: z.strictObject({
      provider: z.string(),
      model: z.string(),
      messages: z.array(z.strictObject({ role: z.literal('system'), content: withoutLiquid })),
      tools: z.array(z.strictObject({ type: z.literal('endCall') })),
    }),
    voice: z.strictObject({
      provider: z.string(),
      voiceId: z.string(),
      version: z.enum(['1', '2', 'latest']).optional(),
      language: language.optional(),
    }),
    transcriber: z
      .strictObject({
        provider: z.literal('deepgram'),
        model: z.enum(['nova-2', 'nova-3']),
        language,
      })
      .optional(),
    maxDurationSeconds: z.number().min(10).max(43_200),
    voicemailDetection: z.strictObject({
      provider: z.enum(['vapi', 'google', 'openai', 'twilio']),
    }),
    artifactPlan: z.strictObject({
      recordingEnabled: z.boolean(),
      pcapEnabled: z.boolean(),
      structuredOutputs: z.array(z.strictObject({ name: shortText, schema: jsonSchema })),
    }),
    serverMessages: z.array(z.enum(['status-update', 'end-of-call-report'])),
    server: z.strictObject({
      url: z.url(),
      headers: z.record(z.string(), z.string()),
      backoffPlan: z.strictObject({
        type: z.enum(['fixed', 'exponential']),
        maxRetries: z.number().max(10),
        baseDelaySeconds: z.number().max(10),
      }),
    }),
  }),
});

export const TRANSCRIPT =
  'AI: Are you allowed to work here?\nUser: Yes, and I keep a made-up zebrafish.';
export const SUMMARY = 'A made-up summary of the call.';
export const GOOD_ANSWERS = ['yes', 'yes', 'In two weeks.'];

/**
 * Vapi's call API. `calls` are those that would have rung a phone. A test replaces `onDial` to
 * refuse a request, hold it, or fail after `create()`; one that throws cuts the connection.
 */
export async function startVapi({ now = () => new Date(), lines = 10 } = {}) {
  const vapi = {
    calls: [],
    deleted: [],
    onDial: (create) => [201, create()],
    isListFresh: true,
    isBroken: false,
  };
  const visible = () => vapi.calls.filter(({ id }) => !vapi.deleted.includes(id));

  const isTooOld = (time) => now() - new Date(time) > 14 * DAY;
  const TOO_OLD = [400, { message: 'Your plan only covers the last 14 days of call history.' }];

  function dial(body) {
    const parsed = createCallSchema.safeParse(JSON.parse(body));
    if (!parsed.success) return [400, { message: [z.prettifyError(parsed.error)] }];
    return vapi.onDial(() => {
      const concurrencyBlocked =
        vapi.calls.filter(({ status }) => status !== 'ended').length >= lines;
      const createdAt = now().toISOString();
      const call = {
        id: randomUUID(),
        orgId: 'test',
        createdAt,
        updatedAt: createdAt,
        status: 'queued',
        ...parsed.data,
      };
      vapi.calls.push(call);
      return { ...call, subscriptionLimits: { concurrencyBlocked, concurrencyLimit: lines } };
    });
  }

  async function list({
    phoneNumberId,
    createdAtGe = '',
    createdAtLe = '9',
    limit = 100,
    ...others
  }) {
    if (limit > 1000 || Object.keys(others).length > 0) return [400, { message: 'Bad query' }];
    if (isTooOld(createdAtGe)) return TOO_OLD;
    await vapi.beforeList?.();
    const isWanted = (call) =>
      call.phoneNumberId === phoneNumberId &&
      call.createdAt >= createdAtGe &&
      call.createdAt <= createdAtLe;
    return [200, vapi.isListFresh ? visible().filter(isWanted).reverse().slice(0, limit) : []];
  }

  const server = await startRecordingServer(({ method, url, headers, body }) => {
    if (vapi.isBroken) return [503, { message: 'Service Unavailable' }];
    if (headers.authorization !== `Bearer ${PRIVATE_KEY}`) return [401, { message: 'Invalid Key' }];
    const { pathname, searchParams } = new URL(url, 'http://stand-in');
    if (pathname === '/call')
      return method === 'POST' ? dial(body) : list(Object.fromEntries(searchParams));
    const call = visible().find(({ id }) => id === pathname.replace('/call/', ''));
    if (!call) return [404, { message: 'Not Found' }];
    if (isTooOld(call.createdAt)) return TOO_OLD;
    if (method === 'DELETE') vapi.deleted.push(call.id);
    return [200, call];
  });

  return Object.assign(vapi, server, {
    settings: {
      VAPI_API_URL: server.url,
      VAPI_PRIVATE_KEY: PRIVATE_KEY,
      VAPI_PHONE_NUMBER_ID: PHONE_NUMBER_ID,
    },
    dialRequests: () => server.requests.filter(({ method }) => method === 'POST'),
  });
}

/** Ends a call at the platform, where a poll finds it. Gives the report, without sending it. */
export function endCall(
  call,
  { answers = GOOD_ANSWERS, endedReason = 'assistant-ended-call', transcript = TRANSCRIPT } = {},
) {
  const [{ name, schema }] = call.assistant.artifactPlan.structuredOutputs;
  const keys = Object.keys(schema.properties);
  const result = answers && {
    ...Object.fromEntries(answers.map((answer, at) => [keys[at], answer])),
    summary: SUMMARY,
  };
  const artifact = {
    transcript,
    structuredOutputs: result ? { [randomUUID()]: { name, result } } : {},
  };
  Object.assign(call, { status: 'ended', endedReason, artifact });
  return { type: 'end-of-call-report', endedReason, artifact };
}

export const NOT_ANSWERED = {
  answers: null,
  endedReason: 'customer-did-not-answer',
  transcript: '',
};

/** Posts a server message as the platform would: to the call's own address, with its headers. */
export async function sendReport(
  { id, name, assistant: { server } },
  message,
  headers = server.headers,
) {
  const response = await fetch(server.url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify({ message: { call: { id, name }, timestamp: Date.now(), ...message } }),
  });
  await response.body?.cancel();
  return response.status;
}
