import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from 'playwright/test';
import { findProgram, freePort, makeScratchFolder } from '../support/scratch.js';
import { DEAD_END } from './dead-end.js';

export const hasWebKit = () =>
  Boolean(findProgram(['WebKitWebDriver']) && findProgram(['xvfb-run']));

/** WebKitGTK over plain WebDriver: Playwright drives only its own patched build. */
export async function openWebKit() {
  const home = makeScratchFolder('webkit');
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    // A process group of its own, so that the display and the browser end with it.
    detached: true,
    stdio: 'ignore',
    env: { PATH: process.env.PATH, HOME: home.path, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => call('GET', '/status')).toPass();
  const proxy = `${DEAD_END.host}:${DEAD_END.port}`;
  const { sessionId } = await call('POST', '/session', {
    capabilities: {
      alwaysMatch: {
        proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
      },
    },
  });
  const post = (path, body = {}) => call('POST', `/session/${sessionId}${path}`, body);
  await post('/timeouts', { implicit: 30_000, script: 60_000 });
  await post('/window/rect', { width: 1024, height: 1000 });
  const find = async (xpath) =>
    `/element/${Object.values(await post('/element', { using: 'xpath', value: xpath }))[0]}`;
  const type = async (xpath, text) => post(`${await find(xpath)}/value`, { text });

  return {
    goto: (url) => post('/url', { url }),
    evaluate: (fn) => post('/execute/sync', { script: `return (${fn})()`, args: [] }),
    type,
    pickFile: type,
    click: async (xpath) => post(`${await find(xpath)}/click`),
    // An automated WebKit keeps its storage only while it runs, so here the page is closed instead.
    restart: () => post('/url', { url: 'about:blank' }),
    async dispose() {
      await call('DELETE', `/session/${sessionId}`).catch(() => {});
      process.kill(-Number(driver.pid));
      await once(driver, 'close');
      home.remove();
    },
  };
}
