import { expect, onTestFinished, test } from 'vitest';
import { joinAsOwner, joinByInvitation } from '../desk/accounts.js';
import { CONSENT } from '../follow-up/outside.js';
import { numbered, startScene as startCalls } from '../follow-up/scene.js';
import { createOpening, DRIVER } from '../openings/samples.js';
import { describeOnEachDatabase, startApp as startOnSqlite } from '../support/test-app.js';
import { setRules, startProviders } from './providers.js';
import { startScene } from './scene.js';

describeOnEachDatabase('when people go', ({ startApp }) => {
  test('on passing, only those whom the screening invites', async () => {
    const providers = await startProviders();
    onTestFinished(providers.close);
    const scene = await startCalls(startApp, providers.settings);
    await setRules(scene.app, providers, 'ashby', 'passing');
    await scene.apply({ ...CONSENT, ...numbered(1) });
    await scene.finishCall({ answers: ['no', 'no', 'no'] });
    await scene.apply({ ...CONSENT, ...numbered(2) });
    expect(providers.ashby.people()).toEqual([]);
    await scene.finishCall();
    expect(providers.ashby.people()).toMatchObject([
      { email: numbered(2).email, notes: [expect.stringContaining('Outcome: Book an interview')] },
    ]);
    expect(providers.greenhouse.requests).toEqual([]);
  });

  test('an opening with no job holds its people in plain sight, until the owner chooses', async () => {
    const { app, greenhouse, ...scene } = await startScene(startApp);
    await scene.setRules('greenhouse', 'arrival');
    const [wanted, unwanted] = [await createOpening(app, DRIVER), await createOpening(app, DRIVER)];
    const first = await scene.apply({ openingId: wanted.openingId });
    const second = await scene.apply({ openingId: unwanted.openingId, ...numbered(2) });
    expect(await scene.failing()).toMatchObject([
      { name: 'Greenhouse', waiting: 2, cause: 'Choose a job under Settings for “Van driver”.' },
    ]);

    await scene.setRules('greenhouse', 'arrival', [
      { openingId: wanted.openingId, job: greenhouse.jobs.driver },
      { openingId: unwanted.openingId, job: null },
    ]);
    await scene.apply({ openingId: unwanted.openingId, ...numbered(3) });
    expect(await scene.send('greenhouse', [first, second])).toMatchObject({
      already: 1,
      untied: 1,
    });
    expect(await scene.stateIn('greenhouse', second)).toMatchObject({
      state: 'not-sent',
      canSend: false,
    });
    expect(greenhouse.people()).toMatchObject([{ jobs: [greenhouse.jobs.driver.id] }]);
    expect(await scene.failing()).toEqual([]);
  });
});

test('only an owner sets the rules, and wrong or outdated ones are refused', async () => {
  const { app, ...scene } = await startScene(startOnSqlite, { ASHBY_API_KEY: '' });
  const save = (name, json, client = app) =>
    client.desk(`/connectors/${name}/rules`, { method: 'PUT', json });
  const recruiter = await joinByInvitation(app, await joinAsOwner(app));
  const { revision: basedOn } = await scene.setRules('greenhouse', 'by-hand');
  await scene.setRules('greenhouse', 'passing');

  expect((await save('greenhouse', { when: 'arrival' }, recruiter)).status).toBe(403);
  expect((await save('greenhouse', { when: 'arrival', basedOn })).status).toBe(409);
  expect((await save('greenhouse', { when: 'soon' })).body.message).toContain('must be one of');
  expect((await save('hubspot', { when: 'passing' })).body.message).toContain(
    'on arrival or by hand',
  );
  expect((await save('ashby', { when: 'arrival' })).body.message).toBe('Set ASHBY_API_KEY first.');
  expect((await save('other', { when: 'arrival' })).status).toBe(404);
  expect((await app.desk('/connectors/greenhouse/rules')).body.when).toBe('passing');
});
