import { expect, test } from 'vitest';
import { judge } from './judge.ts';

const key = 'e0d7a9b2-3c41-4f6a-8b15-92c7d4e5f601';
const receipt = { key, applicationId: 7, reference: 'ABCDEFGH' };
const error = (code, more) => ({ code, message: 'A sentence.', ...more });

test.each([200, 201])('a %i with our receipt for this key is a delivery', (status) => {
  expect(judge({ key }, { status, body: receipt })).toEqual({ kind: 'delivered', receipt });
});

test.each([
  [400, 'invalid'],
  [413, 'too-large'],
  [415, 'unsupported-cv'],
  [422, 'key-reused'],
])('a %i with the code %s is a refusal', (status, code) => {
  const body = error(code, { fields: { email: 'Wrong.' } });
  expect(judge({ key }, { status, body })).toEqual({ kind: 'refused', refusal: body });
});

test.each([
  ['a portal’s page', 200, undefined, 'intercepted'],
  ['a redirect', 0, undefined, 'intercepted'],
  ['foreign JSON', 200, { ok: true }, 'intercepted'],
  ['a foreign JSON error', 400, { message: 'Bad request' }, 'intercepted'],
  ['a receipt for another key', 201, { ...receipt, key: 'other' }, 'intercepted'],
  ['a receipt with an error status', 500, receipt, 'server-error'],
  ['a final code with a success status', 200, error('invalid'), 'intercepted'],
  ['a final code with a server fault', 500, error('invalid'), 'server-error'],
  ['a proxy’s 413', 413, undefined, 'too-large-for-proxy'],
  ['a proxy’s 401', 401, undefined, 'intercepted'],
  ['a proxy’s 502', 502, undefined, 'unavailable'],
  ['a cut upload', 400, error('incomplete-upload'), 'incomplete'],
  ['a revoked token', 401, error('unauthorized'), 'unauthorized'],
  ['an unknown route', 404, error('not-found'), 'server-error'],
  ['a later release’s code', 400, error('not-invented-yet'), 'server-error'],
  ['a note ahead of its application', 409, error('conflict'), 'early'],
  ['a rate limit', 429, error('rate-limited'), 'busy'],
])('%s is tried again', (_name, status, body, cause) => {
  expect(judge({ key }, { status, body })).toEqual({ kind: 'try-again', cause });
});

test('a correction that came too late keeps the first receipt', () => {
  const tooLate = { kind: 'refused', refusal: { code: 'key-reused', receipt } };
  const body = error('key-reused', { receipt });
  expect(judge({ key }, { status: 422, body })).toMatchObject(tooLate);

  const unnoticed = { key, mustArriveFirst: true };
  expect(judge(unnoticed, { status: 200, body: receipt })).toMatchObject(tooLate);
  expect(judge(unnoticed, { status: 201, body: receipt }).kind).toBe('delivered');
});
