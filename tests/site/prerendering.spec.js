import { expect, test } from '../support/fixtures.js';
import { headerLink, mainHeading, NOT_FOUND_STATUS, notifications, PAGES } from './visit.js';

test.use({ serviceWorkers: 'block' });

test.describe('with no scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('every page can be read, shared and found', async ({ page, server, consoleErrors }) => {
    consoleErrors.allow(NOT_FOUND_STATUS);
    const meta = (name) => page.locator(`meta[name="${name}"], meta[property="${name}"]`);
    const sitemap = await (await page.request.get('/sitemap.xml')).text();
    const titles = new Set();

    for (const { path, heading } of PAGES) {
      const response = await page.goto(path);
      await expect(mainHeading(page)).toHaveText(heading);
      await expect(mainHeading(page)).toHaveCSS('font-family', /Bricolage/);
      await expect(meta('description')).toHaveAttribute('content', /\w+ \w+/);
      titles.add(await page.title());
      if (response.status() === 404) {
        await expect(meta('robots')).toHaveAttribute('content', 'noindex');
        continue;
      }
      const url = server.url + path;
      expect(sitemap).toContain(`<loc>${url}</loc>`);
      await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', url);
      await expect(meta('og:url')).toHaveAttribute('content', url);
      await expect(meta('og:title')).toHaveAttribute('content', await page.title());
      const image = await page.request.get(await meta('og:image').getAttribute('content'));
      expect(image.headers()['content-type']).toBe('image/png');
    }
    expect(titles.size).toBe(PAGES.length);

    await page.goto('/desk');
    await expect(meta('robots')).toHaveAttribute('content', 'noindex');
  });

  test('a submitted form puts nothing in the address', async ({ page }) => {
    await page.goto('/');
    await headerLink(page, 'Contact').click();
    await page.getByLabel('Name').fill('Test Visitor');
    await page.getByRole('button', { name: 'Send Message' }).click();
    await expect(page).toHaveURL('/contact');
    await expect(page.getByLabel('Name')).toHaveValue('Test Visitor');
  });
});

test('what is typed before the scripts arrive is kept, with its focus', async ({ page }) => {
  let letScriptsThrough;
  const released = new Promise((resolve) => (letScriptsThrough = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.addInitScript(() => localStorage.setItem('hirebell-theme', 'dark'));
  await page.goto('/contact', { waitUntil: 'commit' });
  await page.getByLabel('Name').fill('Test Visitor');
  await page.getByLabel('Email').fill('visitor@example.com');
  await page.getByLabel('Message').fill('Typed early');

  letScriptsThrough();
  await expect(notifications(page)).toBeAttached();
  await page.keyboard.type(', and late.');
  await expect(page.getByLabel('Message')).toHaveValue('Typed early, and late.');
  await page.getByRole('button', { name: 'Send Message' }).click();
  await expect(page.getByRole('heading', { name: 'Message sent successfully!' })).toBeVisible();
});

test('a form page needs nothing beyond what its HTML asks for', async ({ page, consoleErrors }) => {
  consoleErrors.allow(/^Failed to load resource/);
  const html = await (await page.request.get('/find-work')).text();
  await page.route(/\/assets\/.*\.(js|css)$/, (route) => {
    const { pathname } = new URL(route.request().url());
    return pathname.endsWith('.js') && html.includes(pathname) ? route.continue() : route.abort();
  });
  await page.goto('/find-work');
  await expect(notifications(page)).toBeAttached();
  await page.getByRole('button', { name: 'Start Chat' }).click();
  await expect(notifications(page)).toContainText('CV Required');
});
