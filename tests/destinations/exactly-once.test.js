/** @module-tag slow */
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../server/contract/time.ts';
import { makePdf, sha256 } from '../support/documents.js';
import { startServer } from '../support/server-process.js';
import { freshDatabase, startApp } from '../support/test-app.js';
import { setRules, startProviders } from './providers.js';
import { loseReply } from './stand-in.js';

const ATSS = ['greenhouse', 'ashby'];

/** Of each kind of request, every `nth` goes wrong, in one way after another. Gives what it did. */
function makeUnreliable(standIn, nth) {
  const done = [];
  const seen = {};
  const troubles = {
    'reply lost': loseReply,
    '502 after acting': (act) => act().then(() => [502]),
    'status 429': () => [429, {}, { 'Retry-After': '1' }],
    'request lost': () => undefined,
  };
  standIn.meddle = ({ name }, act) => {
    const kind = name.replace(/(contacts|notes)\/.+/, '$1');
    const turn = (seen[kind] = (seen[kind] ?? -1) + 1);
    if (turn % nth > 0 || kind === 'POST /token') return act();
    const trouble = Object.keys(troubles)[(turn / nth) % 4];
    done.push(`${kind}: ${trouble}`);
    standIn.expireTokens?.();
    return troubles[trouble](act);
  };
  return done;
}

/** Kills the server once `standIn` has carried out this write, and before it answers. */
function killAt(standIn, write, server) {
  const { meddle } = standIn;
  return new Promise((resolve) => {
    standIn.meddle = async (request, act) => {
      if (request.name !== write) return meddle(request, act);
      standIn.meddle = meddle;
      await act();
      resolve(await server.kill());
      return undefined;
    };
  });
}

async function handOver({ count, nth, dialect, instances }) {
  const providers = await startProviders();
  onTestFinished(providers.close);
  const { greenhouse, ashby, hubspot } = providers;
  const settings = {
    ...providers.settings,
    ...(await freshDatabase(dialect)),
    RATE_LIMIT_PER_MINUTE: '0',
  };
  const troubles = providers.all.map((standIn) => makeUnreliable(standIn, nth));

  // Another instance takes them in, so that the kill falls on a full queue.
  const intake = await startApp(settings);
  await intake.runner.stop(0);
  for (const name of ATSS) await setRules(intake, providers, name, 'arrival');
  const sent = [];
  for (let n = 0; n < count; n++) {
    const [email, cv] = [
      `person${String(n).padStart(3, '0')}@example.com`,
      await makePdf(`CV ${n}`),
    ];
    const { reference } = (await intake.apply({ email, cv })).body;
    const message = (await intake.contact({ email })).body;
    sent.push({ email, cv: sha256(cv), reference, messageReference: message.reference });
  }
  await intake.stop();

  const starting = startServer(settings, { args: ['--api-only'] });
  const killed = killAt(greenhouse, 'POST /v3/candidates', {
    kill: async () => (await starting).kill(),
  });
  onTestFinished((await starting).dispose);
  await killed;

  // The heirs' clocks run ahead, past the dead one's leases and then past each wait for a retry.
  const startsAt = new Date(Date.now() + MINUTE);
  const heirs = await Promise.all(
    Array.from({ length: instances }, () => startApp(settings, { startsAt })),
  );
  const unfinished = heirs[0].db
    .selectFrom('jobs')
    .select('last_error')
    .where('is_outbound', '=', 1)
    .where('state', '!=', 'done');
  const drain = () => Promise.all(heirs.map(({ runner }) => runner.drain()));
  for (let round = 0; round < 20; round++) {
    await drain();
    await drain();
    if ((await unfinished.execute()).length === 0) break;
    for (const { clock } of heirs) clock.advance(5 * MINUTE);
  }

  expect(await unfinished.execute()).toEqual([]);
  expect(providers.violations()).toEqual([]);
  const byEmail = (standIn) => standIn.people().toSorted((a, b) => a.email.localeCompare(b.email));
  const oneNote = (reference) => [expect.stringContaining(reference)];
  for (const ats of [greenhouse, ashby]) {
    expect(byEmail(ats)).toEqual(
      sent.map(({ email, cv, reference }) => ({
        email,
        jobs: [ats.jobs.pool.id],
        cvs: [cv],
        notes: oneNote(reference),
      })),
    );
  }
  expect(byEmail(hubspot)).toEqual(
    sent.map(({ email, messageReference }) => ({ email, notes: oneNote(messageReference) })),
  );
  for (const [at, { writes }] of providers.all.entries()) {
    expect(troubles[at]).toEqual(
      expect.arrayContaining(writes.map((write) => `${write}: reply lost`)),
    );
  }
  expect(greenhouse.requests.filter(({ name }) => name === 'POST /token').length).toBeGreaterThan(
    2,
  );
  return { troubles, hubspot };
}

/** The most of these requests in any such stretch of time. */
function busiest(requests, ms) {
  const times = requests.map(({ at }) => at);
  return Math.max(
    ...times.map((from) => times.filter((at) => at >= from && at < from + ms).length),
  );
}

test('a few people arrive once each, through lost replies and a kill -9', async () => {
  await handOver({ count: 3, nth: 100, dialect: 'sqlite', instances: 1 });
});

for (const [dialect, instances, tags] of [
  ['sqlite', 1, 'slow'],
  ['postgres', 2, 'postgres'],
]) {
  test(
    `100 people arrive once each through lost replies, 429s, expired tokens and a kill -9 (${instances} on ${dialect})`,
    { tags, timeout: 10 * MINUTE },
    async () => {
      const { troubles, hubspot } = await handOver({ count: 100, nth: 12, dialect, instances });
      for (const done of troubles) expect(done).toContainEqual(expect.stringContaining('429'));
      // These fall between the jumps of the clock, each of which starts the count afresh.
      expect(busiest(hubspot.requests.slice(40, 240), 10_000)).toBeLessThanOrEqual(100);
    },
  );
}
