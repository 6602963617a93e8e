/** @module-tag slow */
import { cpSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../server/contract/time.ts';
import {
  describeOnEachDatabase,
  freshDatabase,
  startApp as startOnSqlite,
} from '../support/test-app.js';
import { STAFF } from './outside.js';
import { numbered, startScene } from './scene.js';
import { endCall, sendReport } from './vapi-stand-in.js';

function cutConnection() {
  throw new Error('The stand-in cuts the connection.');
}

/** Never answers, and makes the request's own time-out fire at once. */
function timeOut() {
  for (const { value: signal } of AbortSignal.timeout.mock.results) signal.expire();
  return new Promise(() => {});
}

function controlTimeOuts() {
  const spy = vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => {
    const controller = new AbortController();
    const expire = () => controller.abort(new DOMException('Timed out', 'TimeoutError'));
    return Object.assign(controller.signal, { expire });
  });
  onTestFinished(() => spy.mockRestore());
}

const FAULTS = {
  'a 502': () => [502, {}],
  'a 408': () => [408, {}],
  'a cut connection': cutConnection,
  'a time-out': timeOut,
  'an answer that is no call': () => [201, 'Welcome to the proxy'],
};

describeOnEachDatabase('nobody is phoned twice', ({ startApp }) => {
  test.for(Object.keys(FAULTS))(
    'after %s, a call that was placed is found and finished',
    async (fault) => {
      controlTimeOuts();
      const { vapi, ...scene } = await startScene(startApp);
      vapi.onDial = (create) => create() && FAULTS[fault]();
      const id = await scene.apply();
      await scene.pass(10 * SECOND);
      expect(await scene.screening(id)).toMatchObject({
        state: 'calling',
        attempts: [{ state: 'placed' }],
      });
      endCall(vapi.calls[0]);
      await scene.pass(DAY);
      expect((await scene.screening(id)).nextStep).toBe('book-interview');
      expect(vapi.dialRequests()).toHaveLength(1);
    },
  );

  test('a call that the platform does not show goes to a person, who may call again', async () => {
    const { app, vapi, mail, ...scene } = await startScene(startApp);
    const { onDial } = vapi;
    vapi.onDial = () => [502, {}];
    const id = await scene.apply();
    vapi.onDial = onDial;
    await scene.pass(3 * MINUTE);
    await scene.pass(DAY);
    expect(vapi.dialRequests()).toHaveLength(1);
    expect((await scene.screening(id)).state).toBe('unknown');
    expect((await app.desk('/follow-up')).body.needingPerson.items).toMatchObject([
      { applicationId: id },
    ]);
    expect(mail.to(STAFF).at(-1).subject).toBe('1 call to check');
    expect((await scene.act('/releases', { applicationIds: [id] })).body.count).toBe(0);

    const resolve = () => scene.act(`/records/${id}/resolution`, { resolution: 'call-again' });
    const answers = await Promise.all([resolve(), resolve()]);
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([204, 409]);
    expect(vapi.calls).toHaveLength(1);
  });

  test('a late report settles a call that was left to a person', async () => {
    const { vapi, ...scene } = await startScene(startApp);
    vapi.isListFresh = false;
    vapi.onDial = (create) => create() && [500, {}];
    const id = await scene.apply();
    await scene.pass(3 * MINUTE);
    await scene.act(`/records/${id}/resolution`, { resolution: 'leave-to-person' });
    expect((await scene.screening(id)).reasons).toEqual(['How the call went is not known.']);
    await scene.apply();
    await scene.finishCall();
    expect((await scene.screening(id)).nextStep).toBe('book-interview');
    expect(vapi.dialRequests()).toHaveLength(1);
  });

  test('a report that overtakes the answer to the dial is kept', async () => {
    const { vapi, ...scene } = await startScene(startApp);
    vapi.onDial = async (create) => {
      const answer = create();
      await sendReport(vapi.calls[0], endCall(vapi.calls[0]));
      return [201, answer];
    };
    const id = await scene.apply();
    expect(await scene.screening(id)).toMatchObject({
      nextStep: 'book-interview',
      attempts: [{ state: 'spoke' }],
    });
  });

  test('while the platform is failing, only the first call falls into doubt', async () => {
    const { vapi, ...scene } = await startScene(startApp);
    vapi.isBroken = true;
    for (const n of [1, 2, 3]) await scene.apply(numbered(n));
    await scene.pass(5 * MINUTE);
    expect(vapi.dialRequests()).toHaveLength(1);
    vapi.isBroken = false;
    await scene.pass(5 * MINUTE);
    expect(vapi.calls.map(({ customer }) => customer.number).sort((a, b) => a - b)).toEqual([
      '+12025550102',
      '+12025550103',
    ]);
  });

  test('a 429 is tried again, and a 400 waits for Retry with the platform’s reason', async () => {
    const { vapi, ...scene } = await startScene(startApp);
    const answers = [
      [429, {}],
      [400, { message: 'This number cannot call abroad.' }],
    ];
    vapi.onDial = (create) => answers.shift() ?? [201, create()];
    const id = await scene.apply();
    await scene.pass(MINUTE);
    await scene.pass(HOUR);
    expect(await scene.screening(id)).toMatchObject({
      state: 'not-called',
      note: 'The voice platform answered 400: This number cannot call abroad.',
      attempts: [],
    });
    await scene.act('/releases', { applicationIds: [id] });
    expect(vapi.calls).toHaveLength(1);
  });

  test('a call that the platform has no line for is watched, and never dialled again', async () => {
    const { vapi, ...scene } = await startScene(startApp, {}, { lines: 0 });
    const id = await scene.apply();
    expect((await scene.timeline(id)).join()).toContain('had no free line');
    await scene.pass(HOUR);
    await scene.pass(HOUR);
    expect((await scene.screening(id)).state).toBe('unknown');
    expect(vapi.dialRequests()).toHaveLength(1);
  });
});

test('a database from before the call adopts it, and does not dial again', async () => {
  const { app, vapi, ...scene } = await startScene(
    startOnSqlite,
    {},
    { startsAt: '2027-03-02T08:00:00-05:00' },
  );
  const id = await scene.apply();
  const backup = await freshDatabase();
  await app.services.store.scrub();
  cpSync(app.settings.DATA_DIR, backup.DATA_DIR, { recursive: true });
  await scene.pass(HOUR);
  await scene.finishCall();
  await app.stop();

  const restored = await startOnSqlite(
    { ...app.settings, ...backup },
    { startsAt: app.clock.now() },
  );
  await restored.runner.drain();
  expect((await restored.desk(`/follow-up/records/${id}`)).body.screening.nextStep).toBe(
    'book-interview',
  );
  expect(vapi.dialRequests()).toHaveLength(1);
});
