import { expect, expectNoAxeViolation, test } from '../support/fixtures.js';
import { headerLink, mainHeading, NOT_FOUND_STATUS, PAGES, stopClock, visit } from './visit.js';

test.use({ serviceWorkers: 'block' });

const BACKGROUND = { light: 'rgb(251, 248, 241)', dark: 'rgb(10, 25, 22)' };
const expectTheme = (page, theme) =>
  expect(page.locator('body')).toHaveCSS('background-color', BACKGROUND[theme]);

/** The page clips what overflows, so a scroll bar would not give it away. */
function findCutOffContent() {
  const isCutOff = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return [element, range].some((box) => {
      const { left, right } = box.getBoundingClientRect();
      return left < 0 || right > innerWidth;
    });
  };
  const content = document.querySelectorAll('h1, h2, h3, p, li, a, button, input, [role=img]');
  const cutOff = [...content].filter(isCutOff).map(({ outerHTML }) => outerHTML.slice(0, 120));
  return { cutOff, width: document.documentElement.scrollWidth };
}

for (const theme of ['light', 'dark']) {
  test(`every page is accessible in the ${theme} theme`, async ({ page, consoleErrors }) => {
    consoleErrors.allow(NOT_FOUND_STATUS);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.addInitScript((value) => localStorage.setItem('hirebell-theme', value), theme);
    await page.setViewportSize({ width: theme === 'light' ? 1280 : 320, height: 800 });
    for (const { path } of PAGES) {
      await visit(page, path);
      await expectTheme(page, theme);
      // axe declines to judge the contrast of text that has a drawing behind it.
      await page.addStyleTag({ content: 'svg:has(> circle[opacity]) { display: none }' });
      await expectNoAxeViolation(page);
    }
  });
}

test('every page fits a window from 320 px up', async ({ page, consoleErrors }) => {
  consoleErrors.allow(NOT_FOUND_STATUS);
  for (const { path } of PAGES) {
    await visit(page, path);
    for (const width of [320, 414, 768, 1024, 1920]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate(findCutOffContent), path).toEqual({ cutOff: [], width });
    }
  }
});

test('the theme starts light, can follow the system, and is remembered', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await visit(page, '/');
  await expectTheme(page, 'light');
  await page.getByRole('button', { name: 'Theme: light' }).click();
  await expectTheme(page, 'dark');
  await expect(page.locator('meta[name=theme-color]')).toHaveAttribute('content', '#0a1916');

  await visit(page, '/contact');
  await page.getByRole('button', { name: 'Theme: dark' }).click();
  await expectTheme(page, 'dark');
  await page.emulateMedia({ colorScheme: 'light' });
  await expectTheme(page, 'light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectTheme(page, 'dark');
  await expect(page.getByRole('button', { name: 'Theme: system' })).toBeVisible();

  await test.step('with no flash: it is right before any script has been downloaded', async () => {
    await page.route('**/*.js', () => {});
    await page.goto('/learn-more', { waitUntil: 'commit' });
    await expect(mainHeading(page)).toBeVisible();
    await expectTheme(page, 'dark');
  });
});

test('a tooltip waits 700 ms, unless another closed within 300 ms', async ({ page }) => {
  const tooltip = page.getByRole('tooltip');
  const themeSwitch = page.getByRole('button', { name: 'Theme' });
  await visit(page, '/privacy');
  await stopClock(page);

  await themeSwitch.hover();
  await page.clock.runFor(699);
  await expect(tooltip).toBeHidden();
  await page.clock.runFor(1);
  await expect(tooltip).toHaveText('Switch to dark');

  await mainHeading(page).hover();
  await page.clock.runFor(299);
  await headerLink(page, 'Book a Demo').hover();
  await expect(tooltip).toHaveText('Opens in a new tab');

  await mainHeading(page).hover();
  await page.clock.runFor(301);
  await themeSwitch.hover();
  await expect(tooltip).toBeHidden();

  await page.getByLabel('Language').press('Tab');
  await expect(tooltip).toHaveText('Switch to dark');
  await page.keyboard.press('Escape');
  await expect(tooltip).toBeHidden();
});

test('a section fades in once, 100 px into view, unless motion is reduced', async ({ page }) => {
  await visit(page, '/');
  const section = page.getByRole('figure').locator('..');
  const bringIntoViewBy = (pixels) =>
    section.evaluate(async (element, by) => {
      scrollBy(0, element.getBoundingClientRect().top - innerHeight + by);
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }, pixels);

  await bringIntoViewBy(-200);
  await bringIntoViewBy(95);
  await expect(section).toHaveCSS('opacity', '0');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(section).toHaveCSS('opacity', '1');
  await page.emulateMedia({ reducedMotion: 'no-preference' });

  await bringIntoViewBy(105);
  await expect(section).toHaveCSS('transition-duration', '0.8s, 0.8s');
  await expect(section).toHaveCSS('transition-timing-function', 'ease-in-out, ease-in-out');
  await expect(section).toHaveCSS('opacity', '1');
  await bringIntoViewBy(-500);
  await expect(section).toHaveCSS('opacity', '1');
});
