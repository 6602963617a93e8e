import { expect, test } from 'vitest';
import { HOUR, SECOND } from '../../server/contract/time.ts';
import { startApp } from '../support/test-app.js';
import { once, startScene } from './scene.js';

const named = (standIn, name) => standIn.requests.filter((request) => request.name === name);

test('Greenhouse’s token is kept, and renewed when it is old or turned away', async () => {
  const { greenhouse, ...scene } = await startScene(startApp, { GREENHOUSE_USER_ID: '42' });
  await scene.setRules('greenhouse', 'arrival');
  const tokensAfter = async (n) => {
    await scene.apply({ email: `person${n}@example.com` });
    expect(greenhouse.people()).toHaveLength(n);
    return named(greenhouse, 'POST /token').map(({ body }) => body.sub);
  };
  await tokensAfter(1);
  expect(await tokensAfter(2)).toEqual(['42']);
  greenhouse.expireTokens();
  expect(await tokensAfter(3)).toHaveLength(2);
  await scene.pass(HOUR);
  expect(await tokensAfter(4)).toHaveLength(3);
});

test('a 429, or an allowance that is used up, is waited out without a failure', async () => {
  const { greenhouse, ...scene } = await startScene(startApp);
  await scene.setRules('greenhouse', 'arrival');
  const usedUp = () => ({
    'X-RateLimit-Remaining': '0',
    'X-RateLimit-Reset': Math.floor(Date.now() / SECOND),
  });
  once(greenhouse, 'POST /v3/candidates', () => {
    once(greenhouse, 'POST /v3/notes', async (act) => [...(await act()), usedUp()]);
    return [429, {}, { 'Retry-After': '1' }];
  });
  const id = await scene.apply();
  const [refused, repeated, note, cv] = greenhouse.requests.slice(-4).map(({ at }) => at);
  expect(Math.min(repeated - refused, cv - note)).toBeGreaterThanOrEqual(SECOND);
  expect(await scene.stateIn('greenhouse', id)).toMatchObject({ state: 'sent' });
});

test('HubSpot’s daily limit shows as a failing service, and is tried an hour later', async () => {
  const { app, hubspot, ...scene } = await startScene(startApp);
  once(hubspot, hubspot.writes[0], () => [429, { message: 'Daily limit', policyName: 'DAILY' }]);
  await app.contact();
  await scene.pass(HOUR / 2);
  expect(await scene.failing()).toMatchObject([{ cause: 'HubSpot answered 429: “Daily limit”' }]);
  await scene.pass(HOUR);
  expect(hubspot.people()).toHaveLength(1);
});

test('wrong keys show as failing services, and no key is in a log or an answer', async () => {
  const secret = 'a-made-up-wrong-key';
  const wrong = { GREENHOUSE_CLIENT_SECRET: secret, ASHBY_API_KEY: secret, HUBSPOT_TOKEN: secret };
  const { app, ...scene } = await startScene(startApp, wrong);
  for (const name of ['greenhouse', 'ashby']) await scene.setRules(name, 'arrival');
  await scene.apply();
  const { messageId } = await scene.settled(app.contact());
  const failing = await scene.failing();
  expect(failing.map(({ cause }) => cause)).toEqual([
    'Greenhouse answered 401: “Invalid client”',
    'Ashby answered 403.',
    'HubSpot answered 401: “Bearer [hidden] is not known.”',
  ]);
  const answers = [];
  for (const { id, cause } of failing) {
    const { body } = await app.desk(`/connectors/${id}/test`, { method: 'POST' });
    expect(body).toEqual({ isConnected: false, message: cause, jobs: [] });
  }
  for (const path of ['/connectors', `/handovers/${messageId}`, `/messages/${messageId}`]) {
    answers.push((await app.desk(path)).body);
  }
  expect(JSON.stringify(answers) + app.logged()).not.toContain(secret);
});

test('half of Greenhouse’s credential stops the start', async () => {
  await expect(startApp({ GREENHOUSE_CLIENT_ID: 'made-up' })).rejects.toThrow(
    'GREENHOUSE_CLIENT_SECRET must be set when GREENHOUSE_CLIENT_ID is.',
  );
});
