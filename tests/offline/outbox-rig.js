import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { APPLICATIONS_PATH } from '../../server/contract/paths.ts';
import { read, write } from '../../sw/database.ts';
import { newKey } from '../../sw/new-key.ts';

/** An empty outbox on a fake clock. `setImmediate` stays real, because fake-indexeddb runs on it. */
export async function resetOutbox() {
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
  await write(async (transaction) => {
    for (const store of transaction.objectStoreNames) await transaction.objectStore(store).clear();
  });
}

/** Resolves when no transaction has begun for a few turns, so all else waits on a timer or fetch. */
export async function untilQuiet() {
  const begin = vi.spyOn(IDBDatabase.prototype, 'transaction');
  do {
    begin.mockClear();
    await read((transaction) => transaction.objectStore('device').count());
    for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
  } while (begin.mock.calls.length > 1);
  begin.mockRestore();
}

export async function passSeconds(seconds) {
  for (let second = 0; second < seconds; second++) {
    await vi.advanceTimersByTimeAsync(1_000);
    await untilQuiet();
  }
}

export const draftOf = (name, more) => ({
  key: newKey(),
  source: 'kiosk',
  path: APPLICATIONS_PATH,
  fields: { name },
  file: { field: 'cv', name: 'cv.pdf', bytes: new TextEncoder().encode(`CV of ${name}`).buffer },
  ...more,
});

export const refusal = (status, code, more) =>
  Response.json({ code, message: 'A sentence.', ...more }, { status });

/** The intake's rule for keys, and nothing else of it. */
export function createIntake() {
  const stored = new Map();
  return {
    stored,
    async receive({ headers, body }) {
      const key = headers.get('Idempotency-Key');
      const content = { name: body.get('name'), cv: await body.get('cv').text() };
      const isNew = !stored.has(key);
      if (isNew) stored.set(key, { ...content, applicationId: stored.size + 1 });
      const { name, cv, applicationId } = stored.get(key);
      const receipt = { key, applicationId };
      return name === content.name && cv === content.cv
        ? Response.json(receipt, { status: isNew ? 201 : 200 })
        : refusal(422, 'key-reused', { receipt });
    },
  };
}
