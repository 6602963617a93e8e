import { expect, it } from 'vitest';
import { placeOf } from '../../../server/contract/desk/inbox-filters.ts';
import { isBehind, readRows } from './read-rows.ts';

const idsOf = (rows) => rows.map(({ id }) => id);
const numbered = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, at) => ({ id: from + at }));

/** A list that pages as the server's does, and a screen of 30 rows on it. */
function openInbox(count, sort) {
  const inbox = { stored: numbered(1, count), known: undefined, rowsSent: 0 };
  const inOrder = () => inbox.stored.toSorted((a, b) => placeOf(b, sort) - placeOf(a, sort));
  async function list({ cursor = Infinity, limit, ids }) {
    const all = inOrder().filter(({ id }) => !ids || ids.split(',').includes(String(id)));
    const rest = all.filter((row) => placeOf(row, sort) < Number(cursor));
    const items = structuredClone(rest.slice(0, limit));
    inbox.rowsSent += items.length;
    const next = rest.length > limit ? String(placeOf(items.at(-1), sort)) : null;
    return { items, total: all.length, totalIsExact: true, next };
  }
  function viewAt(top) {
    const { items = [], next } = inbox.known ?? {};
    const ids = idsOf(items.slice(top, top + 30));
    return { ids, firstId: ids[0], wantsAfter: top + 40 > items.length ? next : undefined };
  }
  async function poll(top, chosenIds = []) {
    inbox.known = await readRows(inbox.known, { list, sort, view: viewAt(top), chosenIds });
  }
  async function scroll(from, to) {
    for (let top = from; top <= to; top += 20) {
      while (!inbox.known || isBehind(inbox.known, viewAt(top))) await poll(top);
    }
  }
  const erase = (isGone) => (inbox.stored = inbox.stored.filter(({ id }) => !isGone(id)));
  return Object.assign(inbox, { inOrder, poll, scroll, erase });
}

it('loads as one scrolls, and then polls no more rows than a short list has', async () => {
  const inbox = openInbox(2000);
  await inbox.scroll(0, 2000);
  expect(inbox.known).toMatchObject({ items: inbox.inOrder(), next: null });
  inbox.rowsSent = 0;
  await inbox.poll(1000);
  expect(inbox.rowsSent).toBe(50);
});

it.each([undefined, 'rating'])(
  'follows changes in view and in the selection, by %s',
  async (sort) => {
    const inbox = openInbox(400, sort);
    inbox.erase((id) => id === 190);
    await inbox.scroll(0, 400);
    inbox.stored.push({ id: 190 }, ...numbered(401, 470));
    inbox.stored.find(({ id }) => id === 185).rating = 4;
    inbox.erase((id) => id === 180 || id === 7);
    await inbox.poll(200, [7]);
    expect(inbox.known.items).toEqual(inbox.inOrder());
  },
);

it('leaves no gap under a burst that is longer than a page', async () => {
  const inbox = openInbox(200);
  await inbox.scroll(0, 200);
  inbox.stored.push(...numbered(201, 500));
  await inbox.poll(0);
  expect(inbox.known.items).toEqual(inbox.inOrder().slice(0, 50));
  await inbox.scroll(0, 500);
  expect(inbox.known.items).toEqual(inbox.inOrder());
});

it('shows none of a mass erasure, though most of it was off the screen', async () => {
  const inbox = openInbox(1000);
  await inbox.scroll(0, 600);
  inbox.erase((id) => id > 3);
  await inbox.poll(500);
  expect(inbox.known).toMatchObject({ items: inbox.inOrder(), total: 3, next: null });
});
