import * as z from 'zod/mini';
import type { Operation } from './operation.ts';

/** The voice platform's web SDK is given this in place of the platform's address. */
export const VOICE_BASE_PATH = '/api/voice';

/** All that the SDK needs of the platform's answer. The rest (prompt, account, costs) stays here. */
export const webCallSchema = z.object({
  id: z.optional(z.string()),
  webCallUrl: z.url(),
  transport: z.optional(z.object({ callToken: z.optional(z.string()) })),
});

export type WebCall = z.infer<typeof webCallSchema>;

export const startDemoCall = {
  method: 'post',
  path: `${VOICE_BASE_PATH}/call/web`,
  summary: "Start a demo call. The body is ignored: the server's settings decide everything",
  access: 'anyone',
  responses: { 201: { description: 'The room to join', schema: webCallSchema } },
  errors: ['forbidden', 'rate-limited', 'unavailable'],
} satisfies Operation;

/** How a call went, as far as that is the owner's affair. A visitor's own troubles are not here. */
export const DEMO_OUTCOMES = [
  'answered',
  'end-of-life',
  'not-allowed',
  'no-room',
  'assistant-failed',
] as const;

export type DemoOutcome = (typeof DEMO_OUTCOMES)[number];

export const reportDemoOutcome = {
  method: 'post',
  path: `${VOICE_BASE_PATH}/outcomes`,
  summary: 'Say how a demo call went, so that the desk can show a demo that is failing',
  access: 'anyone',
  json: z.object({ outcome: z.enum(DEMO_OUTCOMES) }),
  responses: { 204: { description: 'Noted.' } },
  errors: ['forbidden', 'rate-limited'],
} satisfies Operation;
