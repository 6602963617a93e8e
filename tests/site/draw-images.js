// Redraws the icons, the share image and the manifest's screenshots in public/, from
// public/icons/icon.svg and the built site. Run `npm run build` before it, and again after.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { chromiumOptions } from '../support/chromium.js';
import { PROJECT_ROOT, startServer } from '../support/server-process.js';

const publicFile = (name) => join(PROJECT_ROOT, 'public', name);
const mark = readFileSync(publicFile('icons/icon.svg'), 'utf8');
const markBackground = /<rect[^>]* fill="([^"]+)"/.exec(mark)[1];

// A platform that cuts its own shape needs colour to the edges, and the bell well inside them.
const ICONS = [
  { name: 'icon-192.png', size: 192 },
  { name: 'icon-512.png', size: 512 },
  { name: 'maskable-192.png', size: 192, inset: '6%' },
  { name: 'maskable-512.png', size: 512, inset: '6%' },
  { name: 'apple-touch-icon.png', size: 180, inset: '0' },
];

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
const SCREENSHOTS = [
  { name: 'screenshots/home-wide.png', path: '/', viewport: { width: 1280, height: 800 } },
  { name: 'screenshots/home-narrow.png', path: '/', ...PHONE },
  { name: 'screenshots/find-work-narrow.png', path: '/find-work', ...PHONE },
  {
    name: 'share.png',
    path: '/',
    viewport: { width: 1200, height: 630 },
    style: `nav, header > div, h1 ~ div, main ul { display: none !important }
      header { translate: 1.5rem 3rem } header a { zoom: 1.4 }
      main section:first-child { margin-top: -4.25rem; padding: 0 1.5rem !important }
      main section section { scale: 0.94; translate: 0 -0.25rem }`,
  },
];

async function drawIcon(browser, { name, size, inset }) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const background = inset === undefined ? 'none' : markBackground;
  await page.setContent(
    `<body style="background: ${background}"><div style="position: fixed; inset: ${inset ?? 0}">${mark}`,
  );
  await page.screenshot({ path: publicFile(`icons/${name}`), omitBackground: true });
  await page.close();
}

async function drawPage(browser, origin, { name, path, style, ...device }) {
  const page = await browser.newPage({ ...device, reducedMotion: 'reduce' });
  await page.goto(origin + path);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: publicFile(name), style });
  await page.close();
}

const server = await startServer();
const browser = await chromium.launch(chromiumOptions());
try {
  for (const icon of ICONS) await drawIcon(browser, icon);
  for (const screenshot of SCREENSHOTS) await drawPage(browser, server.url, screenshot);
} finally {
  await browser.close();
  await server.dispose();
}
