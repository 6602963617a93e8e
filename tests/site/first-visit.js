import { expect } from 'playwright/test';
import { startFaultProxy } from '../support/fault-proxy.js';

export const FIRST_VISIT_KB = 450;

/** Every body that the server sends for one visit, until the worker is ready and nothing is left. */
export async function weighFirstVisit(context, server, path) {
  const network = await startFaultProxy(server.url);
  const downloads = [];
  let underWay = 0;
  network.fail(async ({ request, response, forward }) => {
    underWay++;
    const { status, headers, body } = await forward().finally(() => underWay--);
    downloads.push({ url: request.url, bytes: body.length, encoding: headers['content-encoding'] });
    response.writeHead(status, headers).end(body);
  });
  try {
    const page = await context.newPage();
    await page.goto(network.url + path);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    let counted;
    const isOver = () => underWay === 0 && counted === (counted = downloads.length);
    await expect.poll(isOver, { intervals: [1000], timeout: 60_000 }).toBe(true);
    await page.close();
    return { downloads, kB: downloads.reduce((sum, { bytes }) => sum + bytes, 0) / 1000 };
  } finally {
    await network.close();
  }
}
