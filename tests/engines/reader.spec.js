import { slowTheClock } from '../kiosk/paper-camera.js';
import { expect, test } from '../support/fixtures.js';
import { hasWebKit, openWebKit } from './webkit.js';

const field = (label) => `//input[@id=//label[starts-with(normalize-space(), "${label}")]/@for]`;
const button = (text) => `//button[normalize-space()="${text}"]`;

test('WebKit reads the built-in page, or says why not and offers typing alone', async ({
  server,
}, testInfo) => {
  test.skip(!hasWebKit() && !process.env.CI, 'WebKit is not installed.');
  test.slow();
  const webkit = await openWebKit();
  const text = () => webkit.evaluate(() => document.body.innerText);
  try {
    await webkit.goto(`${server.url}/kiosk`);
    // This build may have no camera at all, and then the reader would not even be tried.
    await webkit.evaluate(() => {
      navigator.mediaDevices ??= { enumerateDevices: async () => [] };
    });
    await webkit.evaluate(slowTheClock);
    await webkit.type(field('Tablet name'), 'WebKit');
    await webkit.type(field('Staff PIN'), '2468');
    await webkit.click(button('Start kiosk'));
    await expect.poll(text).toContain('Apply now');
    await expect.poll(text, { timeout: 300_000 }).not.toContain('Getting ready to scan');
    const isOffered = (await text()).includes('Scan my CV');

    await webkit.click(button('Staff'));
    await webkit.type(field('Staff PIN'), '2468');
    await webkit.click(button('Unlock'));
    await expect.poll(text).toContain('CV reader');
    const finding = /CV reader\s+(.*)/.exec(await text())[1];
    testInfo.annotations.push({ type: 'reader', description: finding });
    expect(finding).toMatch(isOffered ? /It read a test page/ : /cannot run|scanning has stopped/);
  } finally {
    await webkit.dispose();
  }
});
