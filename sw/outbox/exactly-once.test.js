import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  createIntake,
  draftOf,
  refusal,
  resetOutbox,
  untilQuiet,
} from '../../tests/offline/outbox-rig.js';
import { read } from '../database.ts';
import { bytesIn, readBytes, readOutbox } from './read-outbox.ts';
import { createSender } from './sender.ts';
import { saveEntry } from './write-outbox.ts';

const never = () => new Promise(() => {});
const noAnswer = () => Promise.reject(new TypeError('Failed to fetch'));

/** What the network does with one request. `arrive` hands it to the intake. */
const FATES = {
  answered: (arrive) => arrive(),
  dropped: noAnswer,
  replyLost: (arrive) => arrive().then(noAnswer),
  senderDiesFirst: never,
  senderDiesAfterCommit: (arrive) => arrive().then(never),
  portal: () => new Response('<h1>Sign in</h1>'),
  strangersReceipt: () => Response.json({ key: 'another', applicationId: 1 }, { status: 201 }),
  proxyTooLarge: () => new Response('<h1>413</h1>', { status: 413 }),
  unauthorized: () => refusal(401, 'unauthorized'),
  serverError: () => refusal(500, 'internal'),
  refused: () => refusal(400, 'invalid'),
};

const step = (action, more) =>
  fc.record({ action: fc.constant(action), pick: fc.nat(99), ...more });
const fate = fc.oneof(fc.constant('answered'), fc.constantFrom(...Object.keys(FATES)));
const steps = fc.array(
  fc.oneof(
    { weight: 3, arbitrary: step('save') },
    { weight: 2, arbitrary: step('correct') },
    { weight: 4, arbitrary: step('send') },
    { weight: 6, arbitrary: step('answer', { fate }) },
    step('restart'),
    step('failWrite'),
    step('setClock'),
  ),
  { minLength: 10, maxLength: 50, size: 'max' },
);

function createWorld() {
  const intake = createIntake();
  const senders = [createSender(), createSender()];
  const inFlight = [];
  /** By key, the last name whose save resolved. */
  const promised = new Map();
  let names = 0;
  let writesUntilFailure = Infinity;

  vi.stubGlobal(
    'fetch',
    (_path, request) => new Promise((resolve) => inFlight.push({ request, resolve })),
  );
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    // Twice running, so that the one retry fails too.
    if (--writesUntilFailure <= 0 && writesUntilFailure > -2)
      throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, args);
  });

  async function save(more) {
    const draft = draftOf(`Applicant ${++names}`, more);
    await saveEntry(draft).then(
      () => promised.set(draft.key, draft.fields.name),
      () => {},
    );
  }

  const actions = {
    save: () => save(),
    correct: ({ pick }) =>
      promised.size > 0 && save({ key: [...promised.keys()][pick % promised.size] }),
    send: ({ pick }) => void senders[pick % 2].sendNow(),
    answer({ pick, fate: name }) {
      const [flight] = inFlight.splice(pick % inFlight.length, 1);
      flight?.resolve(FATES[name](() => intake.receive(flight.request)));
    },
    restart({ pick }) {
      senders[pick % 2].stop();
      senders[pick % 2] = createSender();
    },
    failWrite: ({ pick }) => (writesUntilFailure = 1 + (pick % 4)),
    setClock: ({ pick }) => vi.setSystemTime(Date.UTC(1970 + pick, 0)),
  };

  async function recover() {
    writesUntilFailure = Infinity;
    for (const sender of senders) sender.stop();
    vi.stubGlobal('fetch', (_path, request) => intake.receive(request));
    await Promise.all([createSender().sendNow(), createSender().sendNow()]);
  }

  return { intake, promised, actions, recover };
}

/** What was last saved under each key is whole on the device, or whole on the server. */
async function expectNothingLost({ intake, promised }) {
  const { entries, delivered } = await readOutbox('kiosk');
  for (const [key, name] of promised) {
    const kept = entries.find((entry) => entry.key === key);
    const found = kept
      ? { name: kept.fields.name, cv: new TextDecoder().decode(await readBytes(key)) }
      : intake.stored.get(key);
    expect(found).toMatchObject({ name, cv: `CV of ${name}` });
  }
  for (const { key, receipt } of delivered) {
    expect(receipt.applicationId).toBe(intake.stored.get(key).applicationId);
    expect(await read((transaction) => bytesIn(transaction, key))).toBeUndefined();
  }
  const sequences = [
    ...entries.map(({ fields }) => fields),
    ...delivered.map(({ stamps }) => stamps),
  ]
    .map(({ sequence }) => sequence)
    .sort((a, b) => a - b);
  expect(sequences).toEqual(Array.from(promised, (_saved, index) => index + 1));
}

test('under any answers, crashes and two senders, nothing is lost or stored twice', async () => {
  const property = fc.asyncProperty(steps, async (chosen) => {
    await resetOutbox();
    const world = createWorld();
    for (const one of chosen) {
      await world.actions[one.action](one);
      await untilQuiet();
      await expectNothingLost(world);
    }

    await world.recover();
    await expectNothingLost(world);
    const { entries } = await readOutbox('kiosk');
    expect(entries.filter((entry) => !entry.refusal)).toEqual([]);
    expect([...world.intake.stored.keys()].filter((key) => !world.promised.has(key))).toEqual([]);
  });
  await fc.assert(property, { numRuns: Number(process.env.OUTBOX_RUNS ?? 150) });
}, 600_000);
