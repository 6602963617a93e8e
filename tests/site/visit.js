import { expect } from '../support/fixtures.js';

export const PAGES = [
  { path: '/', heading: 'Hire smarter. Qualify faster.' },
  { path: '/learn-more', heading: 'The best applicants don’t wait for a call back.' },
  { path: '/find-work', heading: 'Looking for work?' },
  { path: '/contact', heading: 'Contact Us' },
  { path: '/privacy', heading: 'Privacy' },
  { path: '/no/such/page', heading: 'Page Not Found' },
];

/** What Chromium itself logs about the not-found page's status. */
export const NOT_FOUND_STATUS = /status of 404 .*\/no\/such\/page$/;

export const mainHeading = (page) => page.getByRole('heading', { level: 1 });
export const notifications = (page) => page.getByRole('region', { name: 'Notifications' });
export const headerLink = (page, name) =>
  page.getByRole('banner').getByRole('link', { name, exact: true });

/** Opens a page and waits until it is interactive: the notification area is the last to come. */
export async function visit(page, path) {
  const response = await page.goto(path);
  await expect(notifications(page)).toBeAttached();
  return response;
}

/** From here on, time passes only by `page.clock.runFor`. */
export async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60 * 60_000);
}
