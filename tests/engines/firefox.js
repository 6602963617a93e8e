import { launch } from 'puppeteer-core';
import { findProgram, makeScratchFolder } from '../support/scratch.js';
import { DEAD_END } from './dead-end.js';

const findFirefox = () => findProgram(['firefox-esr', 'firefox']);

export const hasFirefox = () => Boolean(findFirefox());

/** The system's Firefox over WebDriver BiDi: Playwright drives only its own patched build. */
export async function openFirefox() {
  const profile = makeScratchFolder('firefox');
  let browser;
  let page;

  async function start() {
    browser = await launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      userDataDir: profile.path,
      timeout: 120_000,
      defaultViewport: { width: 1024, height: 1000 },
      extraPrefsFirefox: {
        'network.proxy.type': 1,
        'network.proxy.http': DEAD_END.host,
        'network.proxy.http_port': DEAD_END.port,
        'network.proxy.ssl': DEAD_END.host,
        'network.proxy.ssl_port': DEAD_END.port,
        'network.proxy.failover_direct': false,
        'network.proxy.allow_bypass': false,
        'network.dns.disabled': true,
      },
    });
    page = await browser.newPage();
  }

  const find = (xpath) => page.waitForSelector(`xpath/${xpath}`);
  await start();
  return {
    goto: (url) => page.goto(url),
    evaluate: (fn) => page.evaluate(fn),
    type: async (xpath, text) => (await find(xpath)).type(text),
    pickFile: async (xpath, path) => (await find(xpath)).uploadFile(path),
    click: async (xpath) => (await find(xpath)).click(),
    restart: () => browser.close().then(start),
    dispose: () => browser.close().finally(profile.remove),
  };
}
