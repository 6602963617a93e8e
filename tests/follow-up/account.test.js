import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../server/contract/time.ts';
import { describeOnEachDatabase } from '../support/test-app.js';
import { numbered, startScene } from './scene.js';
import { NOT_ANSWERED } from './vapi-stand-in.js';

const ending = (endedReason) => ({ ...NOT_ANSWERED, endedReason });

describeOnEachDatabase('the account at the voice platform', ({ startApp }) => {
  test('a call that never rang is tried again, and does not bar the number', async () => {
    const { vapi, ...scene } = await startScene(startApp);
    const id = await scene.apply();
    for (const reason of [
      'call.in-progress.error-providerfault-outbound-sip-403-forbidden',
      'assistant-not-valid',
    ]) {
      await scene.finishCall(ending(reason));
      await scene.pass(2 * HOUR);
    }
    expect((await scene.screening(id)).reasons).toEqual(['The call could not be connected.']);
    await scene.apply();
    expect(vapi.calls).toHaveLength(3);
  });

  test('without credit dialling pauses, says why, and uses up no try', async () => {
    const { app, vapi, ...scene } = await startScene(startApp);
    const { lookups } = app.services;
    const { onDial } = vapi;
    const id = await scene.apply(numbered(1));
    await scene.finishCall(ending('call.start.error-subscription-insufficient-credits'));
    vapi.onDial = () => [
      400,
      { message: 'Your Wallet Balance is 0. Please Purchase More Credits.' },
    ];
    await lookups.resumeCalls();
    await scene.pass(MINUTE);
    await scene.apply(numbered(2));
    await scene.pass(DAY);
    expect(vapi.dialRequests()).toHaveLength(2);
    expect(await lookups.callProblem()).toMatchObject({
      cause: expect.stringContaining('no credit'),
      waiting: 2,
    });
    expect((await app.desk('/follow-up')).body.calls.isPaused).toBe(true);

    vapi.onDial = onDial;
    await scene.act('/pause', { isPaused: false }, 'PUT');
    await scene.pass(MINUTE);
    for (const call of vapi.calls.slice(1)) await scene.finishCall(NOT_ANSWERED, call);
    expect(vapi.calls).toHaveLength(3);
    expect((await scene.screening(id)).state).toBe('queued');
    expect(await lookups.callProblem()).toBeNull();
  });

  test('no more calls are placed at once than the account has lines', async () => {
    const { vapi, ...scene } = await startScene(startApp, {}, { lines: 2 });
    for (const n of [1, 2, 3]) await scene.apply(numbered(n));
    expect(vapi.calls).toHaveLength(2);
    await scene.finishCall();
    await scene.pass(MINUTE);
    expect(vapi.calls).toHaveLength(3);
  });

  test('after 14 days and a restart, an application is dialled, and a call is erased', async () => {
    const { app, vapi, ...scene } = await startScene(startApp);
    const called = await scene.apply(numbered(1));
    await scene.finishCall();
    const held = await scene.apply({ ...numbered(2), tabletId: 'test-tablet' });
    await scene.pass(20 * DAY);
    await app.stop();
    const restarted = await startApp(app.settings, { startsAt: app.clock.now() });
    await restarted.desk('/follow-up/releases', { json: { applicationIds: [held] } });
    await restarted.desk(`/applications/${called}`, { method: 'DELETE' });
    await restarted.runner.drain();
    expect(vapi.calls).toHaveLength(2);
    const forgetting = restarted.db.selectFrom('jobs').where('type', '=', 'call-forget');
    expect(await forgetting.select('state').execute()).toEqual([{ state: 'done' }]);
  });
});
