import { expect, test, vi } from 'vitest';

const page = new EventTarget();
const granted = new Set();
vi.stubGlobal('document', {});
vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
const { holdEntry, isHeld } = await import('./hold.ts');

const entry = { key: 'one', revision: 1 };
const locks = {
  query: async () => ({ held: [...granted].map((name) => ({ name })) }),
  async request(name, _options, work) {
    granted.add(name);
    await work();
    granted.delete(name);
  },
};

test('a frozen page gives up its lock, and takes it again when it returns', async () => {
  vi.stubGlobal('navigator', { locks });
  const closed = new AbortController();
  const holding = holdEntry(entry, closed.signal);
  await expect.poll(() => granted.size).toBe(1);
  page.dispatchEvent(new Event('pagehide'));
  await expect.poll(() => granted.size).toBe(0);
  page.dispatchEvent(new Event('pageshow'));
  await expect.poll(() => granted.size).toBe(1);
  closed.abort();
  await holding;
  expect(await isHeld(entry)).toBe(false);
});

test('with no locks a page holds that one revision until its form closes', async () => {
  vi.stubGlobal('navigator', {});
  const closed = new AbortController();
  const holding = holdEntry(entry, closed.signal);
  expect([await isHeld(entry), await isHeld({ ...entry, revision: 2 })]).toEqual([true, false]);
  closed.abort();
  await holding;
  expect(await isHeld(entry)).toBe(false);
});
