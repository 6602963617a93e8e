import { expect, test as base } from '../support/fixtures.js';
import { standInForDaily } from './daily-stand-in.js';
import { startVapi } from './vapi-stand-in.js';

export { expect };

/** Keeps every track that Chromium's fake microphones hand out, whoever asked for it. */
function watchMicrophones() {
  window.openedTracks = [];
  const devices = navigator.mediaDevices;
  if (!devices) return;
  const open = devices.getUserMedia.bind(devices);
  devices.getUserMedia = async (constraints) => {
    await window.beforeMicrophone?.();
    const stream = await open(constraints);
    window.openedTracks.push(...stream.getTracks());
    return stream;
  };
}

export function demoCard(page) {
  const root = page.getByRole('region', { name: 'Talk to our AI recruiter' });
  const button = (name) => root.getByRole('button', { name, exact: true });
  return { root, button, captions: root.getByRole('log'), alert: root.getByRole('alert') };
}

/** A promise for a stand-in to wait on, until the test opens it. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}

/** The demo, set up against stand-ins, on the home page. No test may leave a microphone open. */
export const test = base.extend({
  permissions: ['microphone'],

  vapi: async ({}, use) => {
    const vapi = await startVapi();
    await use(vapi);
    vapi.close();
  },

  settings: ({ vapi }, use) => use(vapi.demoSettings),

  daily: async ({ page }, use) => use(await standInForDaily(page)),

  demo: async ({ page, daily }, use) => {
    const card = demoCard(page);
    const tracks = () => page.evaluate(() => window.openedTracks.map((track) => track.readyState));
    await page.addInitScript(watchMicrophones);
    await page.clock.install();
    await openHome(page);

    await use({
      ...card,
      tracks,
      start: () => card.button('Try Live Demo').click(),
      async connect() {
        await card.button('Try Live Demo').click();
        await daily.answer();
        await expect(card.button('Connected to AI Recruiter')).toBeVisible();
      },
      async expectIdleBecause(line) {
        await expect(card.alert).toHaveText(line);
        await expect(card.button('Try Live Demo')).toBeEnabled();
        expect(await tracks()).not.toContain('live');
      },
    });

    expect(await tracks(), 'microphone tracks after the test').not.toContain('live');
  },
});

/** The card fetches the rest of itself once it has come alive, and from then on works offline. */
export async function openHome(page, origin = '') {
  const parts = [/call-parts.*\.js/, /call-parts.*\.css/].map((url) => page.waitForResponse(url));
  await page.goto(`${origin}/`);
  for (const part of parts) await (await part).finished();
}
