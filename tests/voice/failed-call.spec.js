import { INSECURE_HOST } from '../support/chromium.js';
import { expectNoAxeViolation, FAILED_REQUEST } from '../support/fixtures.js';
import { expect, openHome, test } from './fixtures.js';
import { WEB_CALL } from './vapi-stand-in.js';

test.use({ serviceWorkers: 'block' });

test('offline, a visitor is told why, and can call once the network is back', async ({
  page,
  context,
  demo,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  await context.setOffline(true);
  await demo.start();
  await demo.expectIdleBecause(/You're offline/);
  await expectNoAxeViolation(page);

  await context.setOffline(false);
  await expect(demo.alert).toBeHidden();
  await demo.connect();
  await context.setOffline(true);
  await demo.expectIdleBecause(/The call dropped/);

  // The browser still believes that it is online.
  await context.setOffline(false);
  await server.kill();
  await demo.start();
  await demo.expectIdleBecause(/You're offline/);
});

test('a visitor with no usable microphone is told why, and no call is paid for', async ({
  page,
  context,
  demo,
  vapi,
}) => {
  await context.clearPermissions();
  await context.grantPermissions([]);
  await demo.start();
  await demo.expectIdleBecause(/microphone is blocked/);

  const refusals = { NotFoundError: /No microphone was found/, NotReadableError: /Another app/ };
  for (const [name, line] of Object.entries(refusals)) {
    await page.evaluate((errorName) => {
      window.beforeMicrophone = () => Promise.reject(new DOMException('', errorName));
    }, name);
    await demo.start();
    await demo.expectIdleBecause(line);
  }

  await page.evaluate(() => {
    window.beforeMicrophone = () => new Promise(() => {});
  });
  await demo.start();
  await expect(demo.root.getByText('Allow the microphone to begin.')).toBeVisible();
  await page.clock.fastForward('01:00');
  await demo.expectIdleBecause(/microphone is blocked/);
  expect(vapi.requests).toEqual([]);
});

test('a visitor whose browser cannot call is told why', async ({ page, demo, server }) => {
  await page.evaluate(() => {
    const userAgent = navigator.userAgent.replace(/Chrome\/\d+/, 'Chrome/60');
    Object.defineProperty(navigator, 'userAgent', { value: userAgent });
  });
  await demo.start();
  await demo.expectIdleBecause(/This browser can't make voice calls/);

  await openHome(page, server.url.replace('127.0.0.1', INSECURE_HOST));
  await demo.start();
  await demo.expectIdleBecause(/secure \(https\) page/);
});

test('a visitor is told when the lines are busy, the service is down or nobody answers', async ({
  page,
  demo,
  daily,
  vapi,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  vapi.answerCall = () => [400, { message: 'Over Concurrency Limit' }];
  await demo.start();
  await demo.expectIdleBecause(/lines are busy/);

  vapi.answerCall = () => [500, { message: 'Internal Server Error' }];
  await demo.start();
  await demo.expectIdleBecause(/isn't available/);

  vapi.answerCall = () => [201, WEB_CALL];
  await demo.start();
  await daily.waitForJoin();
  await daily.fail('meeting-full');
  await demo.expectIdleBecause(/lines are busy/);

  await demo.start();
  await daily.waitForJoin();
  await page.clock.fastForward('00:30');
  await demo.expectIdleBecause(/didn't answer in time/);

  // The policy keeps Daily from reporting the failure to its own Sentry project.
  consoleErrors.allow(/o77906\.ingest\.sentry\.io.*Content Security Policy/);
  const failing = async () => (await server.desk('/follow-up/health')).body.failing;
  expect(await failing()).toEqual([]);
  await demo.start();
  await daily.waitForJoin();
  await daily.fail('end-of-life');
  await demo.expectIdleBecause(/isn't available/);
  await expect.poll(failing).toMatchObject([{ cause: expect.stringContaining('Upgrade') }]);

  await demo.connect();
  await expect.poll(failing).toEqual([]);
  await demo.button('End Conversation').click();
});

test('a visitor is told when a call drops or the microphone is unplugged', async ({
  page,
  demo,
  daily,
  consoleErrors,
}) => {
  // The policy keeps Daily from reporting the failure to its own Sentry project.
  consoleErrors.allow(/o77906\.ingest\.sentry\.io.*Content Security Policy/);
  await demo.connect();
  await daily.fail('connection-error');
  await demo.expectIdleBecause(/The call dropped/);

  await demo.connect();
  await page.evaluate(() => window.openedTracks.at(-1).dispatchEvent(new Event('ended')));
  await demo.expectIdleBecause(/No microphone was found/);
});

test('a visitor whose download of the SDK fails is told to reload', async ({
  page,
  demo,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  await page.route(/live-call/, (route) => route.abort());
  await demo.start();
  await demo.expectIdleBecause(/didn't load/);
});
