import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { chromiumOptions } from '../support/chromium.js';
import { copyOfBuild, startServer } from '../support/server-process.js';
import { atLeast, atMost, figure, mediansOf } from './measure.js';

const PHONE = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75, isMobile: true };
/** Lighthouse's applied throttling for a mobile visit. */
const SLOW_4G = {
  offline: false,
  latency: 562.5,
  downloadThroughput: (1474.56 * 1024) / 8,
  uploadThroughput: (675 * 1024) / 8,
};

async function firstVisit(browser, url) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url, { waitUntil: 'networkidle' });
  const vitals = await page.evaluate(() => {
    function entries(type) {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type, buffered: true });
      return observer.takeRecords();
    }
    return {
      paintMs: entries('largest-contentful-paint').at(-1).startTime,
      shift: entries('layout-shift').reduce((sum, { value }) => sum + value, 0),
    };
  });
  await context.close();
  return vitals;
}

async function scriptKilobytes(server) {
  const html = String((await server.request('/')).body);
  let bytes = 0;
  for (const path of new Set(html.match(/\/assets\/[\w./-]+\.js/g))) {
    bytes += gzipSync((await server.request(path)).body).length;
  }
  return bytes / 1000;
}

export async function benchHome(onEnd) {
  const plainBuild = copyOfBuild();
  onEnd(plainBuild.remove);
  const web = join(plainBuild.path, 'dist/web');
  copyFileSync(join(web, 'shell.html'), join(web, 'index.html'));
  const [ours, plain] = await Promise.all([
    startServer(),
    startServer({}, { root: plainBuild.path }),
  ]);
  const browser = await chromium.launch(chromiumOptions());
  for (const dispose of [ours.dispose, plain.dispose, () => browser.close()]) onEnd(dispose);

  let worstShift = 0;
  const paint = await mediansOf(
    {
      async ours() {
        const { paintMs, shift } = await firstVisit(browser, ours.url);
        worstShift = Math.max(worstShift, shift);
        return paintMs;
      },
      plain: async () => (await firstVisit(browser, plain.url)).paintMs,
    },
    { rounds: 3, warmUps: 0 },
  );
  return [
    {
      measure: 'Home page, largest paint, beside the same app not prerendered',
      ours: figure(paint.ours, 'ms'),
      baseline: figure(paint.plain, 'ms'),
      ...atLeast(paint.plain / paint.ours, 3, 'times sooner'),
    },
    { measure: 'Home page, worst layout shift', ...atMost(worstShift, 0.01, '') },
    {
      measure: 'Home page, script before it is interactive',
      ...atMost(await scriptKilobytes(ours), 110, 'kB'),
    },
  ];
}
