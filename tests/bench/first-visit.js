import { chromium } from 'playwright';
import { localePath, LOCALES } from '../../dist/server/contract/locales.js';
import { FIRST_VISIT_KB, weighFirstVisit } from '../site/first-visit.js';
import { chromiumOptions } from '../support/chromium.js';
import { startServer } from '../support/server-process.js';
import { atMost } from './measure.js';

export async function benchFirstVisit(onEnd) {
  const server = await startServer();
  onEnd(server.dispose);
  const browser = await chromium.launch(chromiumOptions());
  onEnd(() => browser.close());

  const weights = [];
  for (const locale of LOCALES) {
    const context = await browser.newContext();
    weights.push((await weighFirstVisit(context, server, localePath(locale, '/'))).kB);
    await context.close();
  }
  return [
    {
      measure: "A first visit's downloads, the worker's cache included, in the heaviest language",
      ...atMost(Math.max(...weights), FIRST_VISIT_KB, 'kB'),
    },
  ];
}
