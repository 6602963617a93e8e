import { LOCALES } from '../../server/contract/locales.ts';
import { cachedPaths } from '../offline/visitor.js';
import { expect, FAILED_REQUEST, test } from '../support/fixtures.js';
import { headerLink, mainHeading } from './visit.js';

const GERMAN_PAGES = {
  '/de': 'Klüger einstellen. Schneller auswählen.',
  '/de/learn-more': 'Die Besten warten nicht auf einen Rückruf.',
  '/de/find-work': 'Sie suchen Arbeit?',
  '/de/contact': 'Kontakt',
  '/de/privacy': 'Datenschutz',
  '/de/no/such/page': 'Seite nicht gefunden',
};

test('the server renders each language, and tells search engines of the others', async ({
  server,
}) => {
  const get = (path) => fetch(server.url + path, { redirect: 'manual' });
  const sitemap = await (await get('/sitemap.xml')).text();
  for (const locale of LOCALES) {
    const url = `${server.url}${locale === 'en' ? '' : `/${locale}`}/contact`;
    const html = await (await fetch(url, { headers: { 'Accept-Language': 'fr' } })).text();
    expect(html).toContain(`<html lang="${locale}"`);
    expect(html).toContain(`<link rel="canonical" href="${url}">`);
    expect(html).toContain(`hreflang="es" href="${server.url}/es/contact"`);
    expect(html).toContain(`hreflang="x-default" href="${server.url}/contact"`);
    expect(sitemap).toContain(`<loc>${url}</loc>`);
  }
  for (const path of ['/de/desk', '/de/kiosk', '/en', '/de/de', '/design']) {
    expect((await get(path)).status, path).toBe(404);
  }
  expect((await get('/book-demo?locale=fr')).headers.get('Location')).toBe('/fr/contact');
});

test('a visitor downloads one language, and has every page of it offline', async ({
  page,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  consoleErrors.allow(/status of 404 .*\/no\/such\/page$/);
  await page.goto('/de');
  await page.evaluate(() => navigator.serviceWorker.ready);
  const worded = (await cachedPaths(page)).filter((path) => /messages-\w\w-|html$/.test(path));
  expect(worded.filter((path) => !/^\/de\/|messages-de-/.test(path)).toSorted()).toEqual([
    '/shell.html',
  ]);

  await test.step('a second language joins it, and the half-filled form comes along', async () => {
    await headerLink(page, 'Kontakt').click();
    await page.locator('textarea').fill('Halb fertig');
    await page.getByLabel('Sprache: Deutsch').click();
    await headerLink(page, 'Français').click();
    await expect(page).toHaveURL('/fr/contact');
    await expect(page.locator('textarea')).toHaveValue('Halb fertig');
    await expect.poll(() => cachedPaths(page)).toContain('/fr/privacy.html');
  });

  await server.stop();
  for (const [path, heading] of Object.entries(GERMAN_PAGES)) {
    await page.goto(path);
    await expect(mainHeading(page)).toHaveText(heading);
    await expect(page.locator('.notices')).toBeAttached();
  }
  await page.goto('/fr/privacy');
  await expect(mainHeading(page)).toHaveText('Confidentialité');
  // An installed app starts here.
  await page.goto('/');
  await expect(page).toHaveURL('/de');
});
