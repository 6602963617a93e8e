import { beforeEach, expect, test, vi } from 'vitest';
import {
  createIntake,
  draftOf,
  passSeconds,
  refusal,
  resetOutbox,
  untilQuiet,
} from '../../tests/offline/outbox-rig.js';
import { readTablet } from '../tablet.ts';
import { countOutbox, listWaiting, readOutbox } from './read-outbox.ts';
import { createSender } from './sender.ts';
import { pairTablet, saveEntry } from './write-outbox.ts';

let intake;
let network;

const working = (_path, request) => intake.receive(request);
const down = () => Promise.reject(new TypeError('Failed to fetch'));
const hanging = (_path, { signal }) =>
  new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
const arrivedNames = () => [...intake.stored.values()].map(({ name }) => name);

async function saveAll(...names) {
  for (const name of names) await saveEntry(draftOf(name));
}

beforeEach(async () => {
  await resetOutbox();
  intake = createIntake();
  network = vi.fn(working);
  vi.stubGlobal('fetch', network);
  vi.stubGlobal('navigator', {});
});

test('after a long outage, entries arrive within one ceiling although the clock went back', async () => {
  await saveAll('A', 'B');
  network.mockImplementation(down);
  await createSender().sendNow();
  await passSeconds(200);
  expect(network.mock.calls.length).toBeLessThan(40);

  vi.setSystemTime(0);
  network.mockImplementation(working);
  await passSeconds(31);
  expect(arrivedNames()).toHaveLength(2);
});

test('on reconnecting, entries go in the order of saving, whichever was tried last', async () => {
  await saveAll('A', 'B', 'C');
  const sender = createSender();
  network.mockImplementation(down);
  await sender.sendNow();
  vi.advanceTimersByTime(100);
  await sender.send((await listWaiting())[0]);

  network.mockImplementation(working);
  await sender.sendNow();
  expect(arrivedNames()).toEqual(['A', 'B', 'C']);
});

test('a second sender honours the Retry-After that the first was given', async () => {
  await saveAll('A');
  network.mockResolvedValueOnce(
    new Response('', { status: 429, headers: { 'Retry-After': '45' } }),
  );
  await createSender().sendNow();
  await createSender().sendDue();
  await passSeconds(44);
  expect(network).toHaveBeenCalledTimes(1);
  await passSeconds(2);
  expect(arrivedNames()).toEqual(['A']);
});

test('a hanging upload holds nobody up, times out, and then gets twice as long', async () => {
  await saveAll('Hangs', 'B', 'C');
  network.mockImplementation((path, request) =>
    (request.body.get('name') === 'Hangs' ? hanging : working)(path, request),
  );
  void createSender().sendNow();
  await untilQuiet();
  expect(arrivedNames()).toEqual(['B', 'C']);

  await passSeconds(31);
  expect(await listWaiting()).toMatchObject([{ stall: { cause: 'timeout', timeouts: 1 } }]);
  await passSeconds(55);
  expect(await listWaiting()).toMatchObject([{ stall: { timeouts: 1 } }]);
  await passSeconds(10);
  expect(await listWaiting()).toMatchObject([{ stall: { timeouts: 2 } }]);
});

test('the person who is waiting goes ahead of busy lanes', async () => {
  await saveAll('A', 'B', 'C');
  network.mockImplementation(hanging);
  const sender = createSender();
  void sender.sendNow();
  await untilQuiet();

  network.mockImplementation(working);
  expect(await sender.send(await saveEntry(draftOf('Waiting')))).toMatchObject({
    kind: 'delivered',
  });
  expect(arrivedNames()).toEqual(['Waiting']);
});

test('with no network a long queue rests, and entries that always drop starve nobody', async () => {
  const dropping = Array.from({ length: 12 }, (_none, index) => `Drops ${index}`);
  await saveAll(...dropping, 'Last');
  network.mockImplementation((path, request) =>
    request.body.get('name') === 'Last' ? working(path, request) : down(),
  );
  await createSender().sendNow();
  expect(network.mock.calls.length).toBeLessThan(dropping.length);
  await passSeconds(10);
  expect(arrivedNames()).toEqual(['Last']);
});

test('another tab’s lock is respected while it shows life, and passed by once it is silent', async () => {
  const request = vi.fn(hanging);
  vi.stubGlobal('navigator', { locks: { request } });
  await saveAll('A');
  void createSender().sendNow();
  await untilQuiet();

  const otherTab = new BroadcastChannel('hirebell-sending');
  for (let beat = 0; beat < 10; beat++) {
    otherTab.postMessage(request.mock.lastCall[0]);
    await untilQuiet();
    await passSeconds(2);
  }
  otherTab.close();
  expect(arrivedNames()).toEqual([]);
  await passSeconds(4);
  expect(arrivedNames()).toEqual(['A']);
});

test('the token is attached at sending, to kiosk entries only, and a 401 asks for pairing', async () => {
  await saveEntry(draftOf('Site', { source: 'site' }));
  await saveAll('Kiosk');
  await pairTablet({ token: 'revoked', eventId: 3 });
  network.mockImplementation((path, request) =>
    request.headers.get('Authorization') === 'Bearer revoked'
      ? refusal(401, 'unauthorized')
      : working(path, request),
  );
  const sender = createSender();
  await sender.sendNow();
  expect(arrivedNames()).toEqual(['Site']);
  expect(await readTablet()).toMatchObject({ needsPairing: true });

  expect(await pairTablet({ token: 'fresh', eventId: 4 })).toMatchObject({ needsPairing: false });
  const onProgress = vi.fn();
  await sender.sendNow({ onProgress });
  const [, { headers, body }] = network.mock.lastCall;
  expect([headers.get('Authorization'), body.get('eventId')]).toEqual(['Bearer fresh', '3']);
  expect(onProgress).toHaveBeenLastCalledWith({ done: 1, total: 1 });
  expect(countOutbox(await readOutbox('kiosk'))).toEqual({
    captured: 1,
    delivered: 1,
    waiting: 0,
    parked: 0,
  });
});
