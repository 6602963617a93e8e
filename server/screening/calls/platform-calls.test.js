import { expect, test } from 'vitest';
import { findCall, judgeDialling } from './platform-calls.ts';

test.for([
  [{ status: 0, code: 'ECONNREFUSED' }, 'refused'],
  [{ status: 0, code: 'ENOTFOUND' }, 'refused'],
  [{ status: 0, code: 'CERT_HAS_EXPIRED' }, 'refused'],
  [{ status: 401 }, 'refused'],
  [{ status: 0, code: 'ECONNRESET' }, 'unsure'],
  [{ status: 0, code: 'ETIMEDOUT' }, 'unsure'],
  [{ status: 0 }, 'unsure'],
  [{ status: 503 }, 'unsure'],
])('a dial that ends in %j is %s', ([refusal, kind]) => {
  expect(judgeDialling({ ok: false, reason: '', ...refusal }).kind).toBe(kind);
});

test('a call is found by name beyond the first thousand', async () => {
  const newestFirst = Array.from({ length: 2_500 }, (_, n) => ({
    id: `id-${n}`,
    name: `name-${n}`,
    createdAt: new Date(Date.UTC(2027, 0, 2) - n * 1_000).toISOString(),
  }));
  async function platform({ path }) {
    const { createdAtLe = '9', limit } = Object.fromEntries(
      new URLSearchParams(path.split('?')[1]),
    );
    return {
      ok: true,
      body: newestFirst.filter(({ createdAt }) => createdAt <= createdAtLe).slice(0, limit),
    };
  }
  const find = (name) =>
    findCall(
      { platform, phoneNumberId: 'id' },
      { name, platformId: null, notBefore: '2027-01-01' },
    );
  expect(await find('name-2400')).toMatchObject({ platformId: 'id-2400' });
  expect(await find('another name')).toBeUndefined();
});
