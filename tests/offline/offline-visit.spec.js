import { PUBLIC_PAGES } from '../../server/contract/paths.ts';
import { INSECURE_HOST } from '../support/chromium.js';
import { faults } from '../support/fault-proxy.js';
import { expectNoAxeViolation } from '../support/fixtures.js';
import {
  apply,
  button,
  expect,
  expectArrived,
  heading,
  inStore,
  lockAsKiosk,
  noticeRow,
  openForm,
  savedHeading,
  test,
  thanks,
  untilCached,
  withoutBackgroundSync,
} from './visitor.js';

test('a visitor applies offline, closes the browser, and it arrives on the next visit @main', async ({
  newDevice,
  network,
  server,
}) => {
  const device = newDevice({ baseURL: network.url });
  let page = await device.open();
  await page.goto('/');
  await untilCached(page);

  network.goOffline();
  await openForm(page);
  const application = await apply(page, { cvName: 'Zoë_履歴書.pdf', size: 1_500_000 });
  await expect(savedHeading(page)).toBeVisible();
  await expect(page.getByText('not sent yet')).toBeVisible();
  await expect(page.getByText('no connection to the server')).toBeVisible();
  const reference = await page.getByText(/^[2-9A-Z]{8}$/).textContent();
  await expectNoAxeViolation(page);
  await device.close();

  network.restore();
  page = await device.open();
  await page.goto('/');
  await expect(noticeRow(page, reference)).toContainText('It has arrived. Its number is #1.');
  await expectArrived(server, application);
  expect(await server.applications()).toMatchObject([
    { reference, cv: { name: 'Zoë_履歴書.pdf' } },
  ]);
  const download = await server.desk('/applications/1/cv');
  expect(download.headers.get('Content-Disposition')).toContain(
    encodeURIComponent('Zoë_履歴書.pdf'),
  );
  expect([await inStore(page, 'entries', 'count'), await inStore(page, 'files', 'count')]).toEqual([
    0, 0,
  ]);

  await button(page, 'Got it').click();
  await expect(noticeRow(page, reference)).toBeHidden();
});

test('Background Sync delivers while no page is open', async ({ newDevice, network, server }) => {
  const device = newDevice({ baseURL: network.url });
  const page = await device.open();
  await openForm(page);
  await untilCached(page);
  network.goOffline();
  const application = await apply(page);
  await expect(savedHeading(page)).toBeVisible();
  const tags = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).sync.getTags());
  await expect.poll(tags).toHaveLength(1);
  const [tag] = await tags();

  const blank = await device.context.newPage();
  await page.close();
  const session = await device.context.newCDPSession(blank);
  const registered = new Promise((resolve) =>
    session.once('ServiceWorker.workerRegistrationUpdated', resolve),
  );
  await session.send('ServiceWorker.enable');
  const [{ registrationId }] = (await registered).registrations;
  await session.send('ServiceWorker.stopAllWorkers');

  network.restore();
  await session.send('ServiceWorker.dispatchSyncEvent', {
    origin: network.url,
    registrationId,
    tag,
    lastChance: false,
  });
  await expectArrived(server, application);
});

test('every public page opens offline after one visit, and nothing private is cached', async ({
  page,
  network,
}) => {
  await page.goto('/');
  await untilCached(page);
  await page.goto('/desk');
  await page.goto('/api/health');

  network.goOffline();
  for (const path of [...PUBLIC_PAGES, '/Find-Work/?event=1']) {
    expect((await page.goto(path)).status(), path).toBe(200);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
  expect((await page.goto('/no/such/page')).status()).toBe(404);
  await expect(heading(page, 'Page Not Found')).toBeVisible();
  await page.goto('/book-demo');
  await expect(heading(page, 'Contact Us')).toBeVisible();

  await test.step('what was left out says so, and comes with the network', async () => {
    await page.goto('/kiosk');
    await expect(heading(page, 'The kiosk needs a connection once')).toBeVisible();
    await openForm(page);
    const note = page.getByText('Photos need a connection the first time.');
    await expect(note).toBeVisible();
    await page.setViewportSize({ width: 390, height: 800 });
    await note.scrollIntoViewIfNeeded();
    network.restore();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(note).toBeHidden();
  });

  const cached = await page.evaluate(async () => {
    const [name, ...others] = await caches.keys();
    const requests = await (await caches.open(name)).keys();
    return { others, paths: requests.map(({ url }) => new URL(url).pathname) };
  });
  expect(cached.others).toEqual([]);
  expect(cached.paths.filter((path) => /^\/(api|desk|assets\/desk-)/.test(path))).toEqual([]);
});

for (const [name, portal] of Object.entries({
  'answers 200': faults.portal,
  redirects: faults.portalRedirect,
})) {
  test(`a Wi-Fi portal that ${name} is neither cached nor taken for a receipt`, async ({
    page,
    network,
    server,
    consoleErrors,
  }) => {
    consoleErrors.allow(/is not this release's file/);
    const isPrecaching = ({ url, headers }) =>
      headers.referer?.endsWith('/sw.js') && /\.html$|^\/portal/.test(url);
    let intercepted = 0;
    network.fail(portal, (request) => isPrecaching(request) && ++intercepted);
    await openForm(page);
    await expect.poll(() => intercepted).toBeGreaterThan(0);
    const registration = () =>
      page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));
    await expect.poll(registration).toBe(false);

    network.fail(portal);
    const application = await apply(page);
    await expect(savedHeading(page)).toBeVisible();
    await expect(page.getByText('sign in first')).toBeVisible();
    expect(network.submissions.map(({ path }) => path)).not.toContain('/portal');

    network.restore();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(thanks(page)).toBeVisible();
    await expectArrived(server, application);
    await untilCached(page);
    network.fail(portal);
    await openForm(page, '/contact');
    await expect(heading(page, 'Contact Us')).toBeVisible();
  });
}

test('with no Background Sync, it goes by itself when only the server was down', async ({
  page,
  context,
  server,
}) => {
  await withoutBackgroundSync(context);
  await openForm(page);
  await untilCached(page);
  await server.stop();
  const application = await apply(page);
  await expect(savedHeading(page)).toBeVisible();

  await server.start();
  await expectArrived(server, application);
  await expect(thanks(page)).toBeVisible();
  await expect(page.getByText('Application Submitted!')).toBeVisible();
});

test('on plain HTTP, with no worker or locks, the page alone delivers on reconnecting', async ({
  page,
  context,
  network,
  server,
}) => {
  await openForm(page, `${network.url.replace('127.0.0.1', INSECURE_HOST)}/find-work`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  const application = await apply(page);
  await expect(savedHeading(page)).toBeVisible();

  await context.setOffline(false);
  await expect(thanks(page)).toBeVisible();
  await expectArrived(server, application);
});

test('a locked tablet opens the kiosk from every address, with or without a worker', async ({
  page,
  network,
}) => {
  for (const origin of [network.url.replace('127.0.0.1', INSECURE_HOST), network.url]) {
    await openForm(page, `${origin}/contact`);
    if (origin === network.url) await untilCached(page);
    await page.waitForFunction(async () => (await indexedDB.databases()).length > 0);
    await lockAsKiosk(page);
    for (const path of ['/', '/desk/events', '/no/such/page']) {
      await page.goto(origin + path, { waitUntil: 'commit' });
      await expect(page).toHaveURL(`${origin}/kiosk`);
    }
  }
});
