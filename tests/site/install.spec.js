import { devices } from 'playwright';
import { waitForOfflineCache } from '../kiosk/steps.js';
import { expect, FAILED_REQUEST, test } from '../support/fixtures.js';
import { headerLink, mainHeading, notifications, PAGES, visit } from './visit.js';

const installButton = (page) => page.getByRole('button', { name: 'Install app' });
const pngSize = (bytes) => `${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}`;

async function readCaches() {
  const files = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const { pathname } = new URL(request.url);
      files[pathname] = pathname.endsWith('.js') ? await (await cache.match(request)).text() : '';
    }
  }
  return files;
}

test('the browser finds the app installable, with every image', async ({ newDevice, server }) => {
  const page = await newDevice({ baseURL: server.url }).open();
  await visit(page, '/');
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });

  const { display, icons, shortcuts, screenshots } = JSON.parse(data);
  expect(display).toBe('standalone');
  expect(icons).toContainEqual(expect.objectContaining({ purpose: 'maskable', sizes: '512x512' }));
  expect(shortcuts.map(({ url }) => url)).toEqual(['/find-work', '/contact', '/kiosk']);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    expect(pngSize(await (await page.request.get(src)).body()), src).toBe(sizes);
  }
});

test('after one launch the installed app opens every page offline, the kiosk too', async ({
  page,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  await page.addInitScript(() => (navigator.standalone = true));
  await visit(page, '/privacy');
  await waitForOfflineCache(page);
  await server.stop();

  for (const { path, heading } of PAGES) {
    await visit(page, path);
    await expect(mainHeading(page)).toHaveText(heading);
  }
  expect(await page.evaluate(() => document.fonts.load('1em Figtree'))).toHaveLength(1);
  await page.getByRole('link', { name: 'Kiosk' }).click();
  await expect(page.getByRole('button', { name: 'Start kiosk' })).toBeVisible();

  await test.step('and nothing was downloaded that needs a network anyway', async () => {
    const cached = await page.evaluate(readCaches);
    const holding = (text) => Object.keys(cached).filter((path) => cached[path].includes(text));
    expect(holding('api.vapi.ai')).toEqual([]);
    expect(Object.keys(cached).filter((path) => /desk|pdfjs|screenshots|share/.test(path))).toEqual(
      [],
    );
  });
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('an open site goes on working when the network fails', async ({
    page,
    server,
    consoleErrors,
  }) => {
    consoleErrors.allow(FAILED_REQUEST);
    await page.goto('/', { waitUntil: 'networkidle' });
    await expect(notifications(page)).toBeAttached();
    await server.stop();
    await headerLink(page, 'Contact').click();
    await page.getByRole('button', { name: 'Send Message' }).click();
    await expect(notifications(page)).toContainText('All Fields Required');
  });

  test("the install button opens the browser's own dialog, if it has one", async ({ page }) => {
    await visit(page, '/privacy');
    await installButton(page).click();
    await expect(page.getByText('Open the browser’s menu.')).toBeVisible();

    await page.evaluate(() => {
      const prompt = async () => (window.prompted = true);
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await expect(page.getByText('Open the browser’s menu.')).toBeHidden();
    await installButton(page).click();
    expect(await page.evaluate(() => window.prompted)).toBe(true);
  });

  test.describe('on an iPhone', () => {
    test.use({ userAgent: devices['iPhone 15'].userAgent });

    test('the install button gives the steps, and is gone once installed', async ({ page }) => {
      await visit(page, '/privacy');
      await installButton(page).click();
      await expect(page.getByRole('contentinfo').getByRole('listitem')).toHaveText([
        /Tap Share/,
        /Add to Home Screen/,
      ]);

      await page.addInitScript(() => (navigator.standalone = true));
      await visit(page, '/privacy');
      await expect(installButton(page)).toBeHidden();
    });
  });
});
