import * as z from 'zod/mini';
import type { ErrorCode } from '../errors.ts';
import type { Operation } from '../operation.ts';
import { code, done, password } from './accounts.ts';

// The routes for one's own account check the session themselves: they must also serve one that
// the rest of the desk refuses until it has a second factor.
const OWN = '/api/account/second-factor';
const errors: ErrorCode[] = ['unauthorized', 'forbidden', 'conflict', 'rate-limited'];

/** So that whoever finds a desk left open can change nothing. */
const proof = z.object({ password, code });

const recoveryCodes = {
  description: 'They are shown only this once, and replace any earlier ones.',
  schema: z.object({ recoveryCodes: z.array(z.string()) }),
};

export const offerSecondFactor = {
  method: 'post',
  path: `${OWN}/offer`,
  summary: 'Begin to set up an authenticator app for the account that is signed in',
  access: 'anyone',
  json: proof,
  responses: {
    200: {
      description: '`uri` is for a QR code. Nothing changes until a code confirms it.',
      schema: z.object({ secret: z.string(), uri: z.string() }),
    },
  },
  errors,
} satisfies Operation;

export const confirmSecondFactor = {
  method: 'put',
  path: OWN,
  summary: 'Turn the second factor on with a code from the app, and sign out everywhere else',
  access: 'anyone',
  json: z.object({ code }),
  responses: { 200: recoveryCodes },
  errors,
} satisfies Operation;

export const renewRecoveryCodes = {
  method: 'post',
  path: `${OWN}/recovery-codes`,
  summary: 'Replace your recovery codes',
  access: 'anyone',
  json: proof,
  responses: { 200: recoveryCodes },
  errors,
} satisfies Operation;

export const removeSecondFactor = {
  method: 'post',
  path: `${OWN}/removal`,
  summary: 'Turn your second factor off, unless it is required',
  access: 'anyone',
  json: proof,
  responses: done,
  errors,
} satisfies Operation;

export const requireSecondFactor = {
  method: 'put',
  path: '/api/desk/team/second-factor',
  summary: 'Say whether every member needs a second factor',
  access: 'owner',
  json: z.object({ isRequired: z.boolean() }),
  responses: done,
  errors: ['conflict'],
} satisfies Operation;

export const resetSecondFactor = {
  method: 'delete',
  path: '/api/desk/team/members/:id/second-factor',
  summary: 'Remove the second factor of a member who has lost it, and end their sessions',
  access: 'owner',
  responses: done,
  errors: ['not-found', 'conflict'],
} satisfies Operation;
