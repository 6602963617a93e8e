import { expect, test } from '../support/fixtures.js';
import { headerLink, mainHeading, NOT_FOUND_STATUS, PAGES, visit } from './visit.js';

test.use({ serviceWorkers: 'block' });

test('a visitor reads the home page and follows each of its buttons @main', async ({ page }) => {
  await visit(page, '/');
  const main = page.getByRole('main');
  await expect(mainHeading(page)).toHaveText('Hire smarter. Qualify faster.');
  await expect(main.getByRole('button', { name: 'Try Live Demo' })).toBeVisible();
  await expect(main.getByText('Live AI Demo - No signup required')).toBeVisible();
  await expect(main.getByRole('list').first().getByRole('listitem')).toHaveText([
    'Up to 300% pipeline growth',
    'Up to 5x faster screening',
    '85% faster hiring',
    '24/7 availability',
  ]);
  await expect(main.getByRole('heading', { name: 'How It Works' })).toBeVisible();
  await expect(main.getByRole('listitem').getByRole('heading')).toHaveText([
    'Candidate applies online',
    'AI call instantly triggered',
    'Job brief delivered by voice',
    'Eligibility questions asked',
    'CV checker (optional)',
    'Next step chosen automatically',
    'All synced with ATS/CRM',
  ]);
  await expect(main.getByRole('heading', { name: 'About Hirebell' })).toBeVisible();
  await expect(main.getByRole('figure')).toContainText('Example testimonial');
  await expect(main.getByRole('link', { name: 'Book a Demo' })).toHaveCount(2);

  await main.getByRole('link', { name: 'Learn More' }).first().click();
  await expect(page).toHaveURL('/learn-more');
  await headerLink(page, 'Home').click();
  await expect(mainHeading(page)).toHaveText('Hire smarter. Qualify faster.');
  await main.getByRole('link', { name: 'Learn More' }).last().click();
  await expect(page).toHaveURL('/contact');
});

test('a visitor learns more, and contacts sales', async ({ page }) => {
  await visit(page, '/learn-more');
  const main = page.getByRole('main');
  await expect(main.getByRole('heading', { level: 2 })).toContainText([
    'The Problem',
    'The Solution',
    'Instant Voice Calls',
    'Intelligent Screening',
    'CV Analysis',
  ]);
  await expect(main.getByRole('list').last().getByRole('listitem')).toHaveText([
    'Up to 300% pipeline growth',
    'Up to 5x faster screening',
    '95% candidate satisfaction',
  ]);
  await expect(main.getByRole('link', { name: 'Book a Demo' })).toBeVisible();
  await main.getByRole('link', { name: 'Contact Sales' }).click();
  await expect(mainHeading(page)).toHaveText('Contact Us');
});

test('every page has the same header and footer', async ({ page, consoleErrors }) => {
  consoleErrors.allow(NOT_FOUND_STATUS);
  for (const { path, heading } of PAGES) {
    await visit(page, path);
    await expect(mainHeading(page)).toHaveText(heading);
    await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link')).toHaveText([
      'Home',
      'Learn More',
      'Find Work',
      'Contact',
    ]);
    await expect(headerLink(page, 'Book a Demo')).toBeVisible();
    for (const link of await page.getByRole('link', { name: 'Book a Demo' }).all()) {
      await expect(link).toHaveAttribute('href', '/book-demo');
      await expect(link).toHaveAttribute('target', '_blank');
    }
    await expect(page.getByRole('contentinfo')).toContainText('Powered by Hirebell AI');
  }
});

test('Book a Demo opens a new tab, at Contact while no booking page is set', async ({ page }) => {
  await visit(page, '/');
  const opened = page.waitForEvent('popup');
  await headerLink(page, 'Book a Demo').click();
  await expect(await opened).toHaveURL('/contact');
  await expect(page).toHaveURL('/');
});

test('a new page starts at its heading, and Back returns to the same place', async ({ page }) => {
  const scrolled = () => page.evaluate(() => Math.round(scrollY));
  await visit(page, '/');
  const homeTitle = await page.title();
  const privacy = page.getByRole('link', { name: 'Privacy' });
  await privacy.scrollIntoViewIfNeeded();
  const place = await scrolled();
  await privacy.click();
  await expect(page).toHaveTitle('Privacy · Hirebell');
  await expect(mainHeading(page)).toBeFocused();
  expect(await scrolled()).toBe(0);

  await page.goBack();
  await expect(page).toHaveTitle(homeTitle);
  await expect.poll(scrolled).toBe(place);
  await expect(headerLink(page, 'Home')).toHaveAttribute('aria-current', 'page');
});

test('a keyboard user can skip the header', async ({ page }) => {
  await visit(page, '/privacy');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('an unknown address says so, and offers a way home', async ({ page, consoleErrors }) => {
  consoleErrors.allow(/status of 404/);
  for (const path of ['/contact/us', '/caf%C3%A9?x=1#y', '/cv/']) {
    expect((await visit(page, path)).status()).toBe(404);
    await expect(mainHeading(page)).toHaveText('Page Not Found');
    await expect(page).toHaveURL(path);
  }
  await expect(page.getByText('no route matches this address')).toBeVisible();
  await page.getByRole('link', { name: 'Back to the start' }).click();
  await expect(mainHeading(page)).toHaveText('Hire smarter. Qualify faster.');
});

test('another spelling of an address opens the page under its own', async ({ page }) => {
  for (const path of ['/Contact/', '/contact.html']) {
    await visit(page, `${path}?from=poster`);
    await expect(page).toHaveURL('/contact?from=poster');
    await expect(headerLink(page, 'Contact')).toHaveAttribute('aria-current', 'page');
  }
});

test.describe('with the worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Learn More answers a buyer, and Book a Demo says what it asks for', async ({ page }) => {
    await page.goto('/learn-more');
    for (const name of [/kiosk at the stand/, /staff’s desk/]) {
      const picture = page.getByRole('figure', { name }).locator('img');
      await picture.scrollIntoViewIfNeeded();
      await expect(picture).toHaveJSProperty('naturalWidth', 1280);
    }
    await page.getByText('Does the AI turn anyone down?').click();
    await expect(page.getByText('Your own rules decide who is invited')).toBeVisible();

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto('/book-demo');
    await expect(page.getByText('You are asking for a demo.')).toBeVisible();
    await page.goto('/contact');
    await expect(page.getByText('A question about the product')).toBeVisible();
  });
});
