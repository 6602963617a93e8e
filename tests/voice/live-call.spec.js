import { startKiosk } from '../kiosk/steps.js';
import { expectNoAxeViolation } from '../support/fixtures.js';
import { expect, gate, test } from './fixtures.js';
import { PUBLIC_KEY, WEB_CALL } from './vapi-stand-in.js';

test.use({ serviceWorkers: 'block' });

test('a visitor talks to the recruiter, reads captions, mutes and hangs up @main', async ({
  page,
  demo,
  daily,
  vapi,
}) => {
  await expect(demo.root.getByText('Live AI Demo - No signup required')).toBeVisible();
  await expect(demo.button('Try Live Demo')).toHaveAccessibleDescription(/an AI.*not recorded/);
  expect(
    await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    ),
  ).not.toMatch(/live-call|sentry/);
  const { height } = await demo.root.boundingBox();

  await demo.button('Try Live Demo').dblclick();
  await daily.waitForJoin();
  await demo.button('Connecting...').press('Enter');
  await daily.answer();
  await expect(demo.button('Connected to AI Recruiter')).toBeFocused();
  expect(vapi.requests).toMatchObject([{ headers: { authorization: `Bearer ${PUBLIC_KEY}` } }]);
  expect(await daily.received('join-meeting')).toMatchObject([
    { properties: { url: WEB_CALL.webCallUrl, token: WEB_CALL.transport.callToken } },
  ]);
  expect(await demo.tracks()).toEqual(['live']);

  await daily.setLevel(0.09);
  await expect(demo.root.getByText('AI is speaking...')).toBeVisible();
  await expect(demo.root.locator('[style*="--level"]')).toHaveCSS('--level', '0.60');
  await daily.transcribe('assistant', 'final', 'When could you start?');
  await daily.setLevel(0);
  await expect(demo.root.getByText('Listening to your response...')).toBeVisible();
  await daily.transcribe('user', 'partial', 'Next');
  await expect(demo.captions).toContainText('You Next');
  await daily.transcribe('user', 'final', 'Next <b>Monday</b>.');
  await expect(demo.captions.getByRole('paragraph')).toHaveText([
    'Recruiter When could you start?',
    'You Next <b>Monday</b>.',
  ]);

  await page.clock.fastForward('01:00');
  await expect(demo.root.getByRole('timer')).toHaveText(/^[12]:\d\d \/ 3:00$/);

  const network = (state) =>
    daily.post({ action: 'network-quality-change', state: { state, reasons: [] } });
  await network('bad');
  await expect(demo.alert).toHaveText(/connection is poor/);
  expect((await demo.root.boundingBox()).height).toBe(height);
  await expectNoAxeViolation(page);
  await network('good');
  await expect(demo.alert).toBeHidden();

  await demo.button('End Conversation').click();
  await expect(demo.root.getByRole('link', { name: 'Book a Demo' })).toHaveAttribute(
    'href',
    '/book-demo',
  );
  await expect(demo.root).not.toContainText('Monday');
  expect(await demo.tracks()).toEqual(['ended']);
  await expect.poll(() => daily.received('leave-meeting')).toHaveLength(1);
});

test('a muted visitor stays muted through a change of microphone and a failed noise filter', async ({
  page,
  demo,
  daily,
}) => {
  const sending = async () => (await daily.received('local-audio')).map(({ state }) => state);
  await demo.connect();
  await demo.button('Mute').click();
  await expect(demo.root.getByText('You are muted.')).toBeVisible();
  expect(await daily.track()).toMatchObject({ enabled: false });

  await demo.root.getByLabel('Microphone').selectOption({ label: 'Fake Audio Input 2' });
  await expect.poll(demo.tracks).toEqual(['ended', 'live']);
  expect(await daily.track()).toEqual({
    label: 'Fake Audio Input 2',
    enabled: false,
    readyState: 'live',
  });
  await expect(demo.root.getByRole('option', { selected: true })).toHaveText('Fake Audio Input 2');

  await daily.post({ action: 'nonfatal-error', type: 'audio-processor-error' });
  await expect.poll(sending).toEqual([false, false, true]);
  const participant = { session_id: 'visitor', local: true, audio: true, tracks: {} };
  await daily.post({ action: 'participant-updated', participant });
  await expect.poll(sending).toEqual([false, false, true, false]);

  await demo.button('Unmute').click();
  expect(await daily.track()).toMatchObject({ enabled: true });

  await page.setViewportSize({ width: 390, height: 700 });
  const end = page.getByRole('button', { name: 'End', exact: true });
  await demo.button('End Conversation').scrollIntoViewIfNeeded();
  await expect(end).toBeHidden();
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await expect(page.getByText('Your microphone is on')).toBeInViewport();
  await end.click();
  await expect(end).toBeHidden();
  expect(await demo.tracks()).toEqual(['ended', 'ended']);
});

test('a visitor can cancel at every stage of connecting, and then call', async ({
  page,
  demo,
  daily,
  vapi,
}) => {
  async function cancel() {
    await demo.button('Cancel').click();
    await expect(demo.button('Try Live Demo')).toBeEnabled();
    await expect(demo.alert).toBeHidden();
    expect(await demo.tracks()).not.toContain('live');
  }

  await test.step('while the SDK downloads', async () => {
    const download = gate();
    await page.route(/live-call/, (route) => download.opened.then(() => route.continue()));
    await Promise.all([page.waitForRequest(/live-call/), demo.start()]);
    await cancel();
    download.open();
  });

  await test.step('while the browser asks for the microphone', async () => {
    await page.evaluate(() => {
      const granted = new Promise((resolve) => (window.grant = resolve));
      window.beforeMicrophone = () => granted;
    });
    await demo.start();
    await expect(demo.root.getByText('Allow the microphone to begin.')).toBeVisible();
    await cancel();
    await page.evaluate(() => window.grant());
    await expect.poll(demo.tracks).toEqual(['ended']);
    expect(vapi.requests).toEqual([]);
  });

  await test.step('during the POST', async () => {
    const post = gate();
    vapi.answerCall = () => post.opened.then(() => [201, WEB_CALL]);
    await demo.start();
    await expect.poll(() => vapi.requests).toHaveLength(1);
    await cancel();
    const answered = page.waitForResponse('**/call/web');
    post.open();
    await (await answered).finished();
  });

  await test.step("while Daily's script downloads", async () => {
    const download = gate();
    daily.beforeScript = () => download.opened;
    await Promise.all([page.waitForRequest(/call-machine/), demo.start()]);
    await cancel();
    const loaded = page.waitForResponse(/call-machine/);
    download.open();
    await (await loaded).finished();
  });

  await test.step('during the join', async () => {
    await demo.start();
    await daily.waitForJoin();
    await cancel();
    await expect.poll(() => daily.received('leave-meeting')).toHaveLength(1);
  });

  await demo.connect();
  expect(await daily.received('join-meeting'), 'the cancelled join and this one').toHaveLength(2);
  await demo.button('End Conversation').click();
});

test('a call ends when the recruiter hangs up, the time runs out or the visitor leaves', async ({
  page,
  demo,
  daily,
}) => {
  const endings = [
    () => daily.fail('ejected'),
    () => page.clock.fastForward('03:05'),
    () => page.evaluate(() => dispatchEvent(new PageTransitionEvent('pagehide'))),
  ];
  for (const end of endings) {
    await demo.connect();
    await end();
    await expect(demo.root.getByText('The call has ended.')).toBeVisible();
    expect(await demo.tracks()).not.toContain('live');
  }

  await demo.connect();
  await page.getByRole('banner').getByRole('link', { name: 'Contact' }).click();
  await expect.poll(demo.tracks).toEqual(['ended', 'ended', 'ended', 'ended']);
  await expect.poll(() => daily.received('leave-meeting')).toHaveLength(3);
});

test('a phone connects after its extra second, and can cancel during it', async ({
  page,
  demo,
  daily,
  consoleErrors,
}) => {
  // The SDK asks for a noise filter that Daily does not offer on phones.
  consoleErrors.allow(/unsupported input processor/);
  await page.evaluate(() => {
    const userAgent = navigator.userAgent.replace(/\(.*?\)/, '(Linux; Android 14)');
    Object.defineProperty(navigator, 'userAgent', { value: userAgent });
  });
  await page.clock.pauseAt(Date.now() + 60_000);
  await demo.start();
  await expect.poll(() => page.evaluate(() => window._daily !== undefined)).toBe(true);
  await demo.button('Cancel').click();
  await page.clock.resume();

  await demo.connect();
  expect(await daily.received('join-meeting')).toHaveLength(1);
  await demo.button('End Conversation').click();
});

test('on the kiosk a call offers no link, and ends when someone starts to apply', async ({
  page,
  demo,
}) => {
  await startKiosk(page);
  await demo.connect();
  await demo.button('End Conversation').click();
  await expect(demo.root.getByText('The call has ended.')).toBeVisible();
  await expect(demo.root.getByRole('link')).toHaveCount(0);

  await demo.connect();
  await page.getByRole('button', { name: 'Apply now' }).click();
  await expect.poll(demo.tracks).toEqual(['ended', 'ended']);
});
