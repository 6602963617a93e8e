import { readFile } from 'node:fs/promises';
import { expect } from 'playwright/test';

export const rowsOf = (page) =>
  page.getByRole('region', { name: /^List of/ }).getByRole('listitem');

export const rowLink = (page, name) => rowsOf(page).getByRole('link', { name, exact: true });

/** The list holds only the rows near the screen, so this scrolls on until the row is there. */
export async function scrollDownTo(page, name) {
  await expect(async () => {
    await rowsOf(page)
      .last()
      .evaluate((row) => row.scrollIntoView({ block: 'center' }));
    expect(await rowLink(page, name).count()).toBe(1);
  }).toPass({ intervals: [50], timeout: 60_000 });
  await rowLink(page, name).scrollIntoViewIfNeeded();
}

export const panel = (page, name) => page.getByRole('region', { name, exact: true });

export const section = (page, name) =>
  page.getByRole('navigation', { name: 'Desk' }).getByRole('link', { name });

export const setting = (page, name) =>
  page.getByRole('navigation', { name: 'Settings' }).getByRole('link', { name });

export async function openSetting(page, name) {
  await section(page, 'Settings').click();
  await setting(page, name).click();
}

export async function choose(page, menu, item) {
  await page.getByRole('button', { name: menu }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export async function downloadFrom(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Whether the first page of the PDF preview has anything dark drawn on it. */
export function previewHasInk(page) {
  return page
    .getByRole('figure', { name: /^Page 1 of/ })
    .locator('canvas')
    .evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data[0] === 255 && data.some((value, at) => at % 4 === 0 && value < 100);
    });
}
