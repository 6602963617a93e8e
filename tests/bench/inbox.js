import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import { rowsOf } from '../desk/screen.js';
import { signInAsOwner } from '../desk/sign-in.js';
import { chromiumOptions } from '../support/chromium.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { startServer } from '../support/server-process.js';
import { atMost, figure, mediansOf } from './measure.js';
import { startSeededServer } from './seed.js';

const IDLE_MS = 20_000;

/** Linux only. It counts in hundredths of a second. */
function processorMsOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

async function scrollToEndAndHalfBack(count) {
  const scroller = document.querySelector('[data-row]').closest('div');
  const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
  while (!document.querySelector(`[aria-posinset="${count}"]`)) {
    scroller.scrollTop = scroller.scrollHeight;
    await pause();
  }
  scroller.scrollTop = (scroller.scrollHeight - scroller.clientHeight) / 2;
}

async function tickMiddleRow() {
  const boxes = document.querySelectorAll('[data-row] input');
  const box = boxes[boxes.length >> 1];
  const was = box.checked;
  box.click();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  if (box.closest('li').dataset.isSelected !== String(!was)) throw new Error('It was not ticked.');
}

/** A browser of its own, with every row loaded and the middle of the list on screen. */
async function openInbox(server, count, onEnd) {
  const network = await startFaultProxy(server.url);
  onEnd(() => network.close());
  let bytes = 0;
  network.fail(async ({ response, forward }) => {
    const { status, headers, body } = await forward();
    bytes += body.length;
    response.writeHead(status, headers).end(body);
  });
  const browser = await chromium.launch(chromiumOptions());
  onEnd(() => browser.close());
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await signInAsOwner(page, server);
  await page.goto(`${network.url}/desk/applications`);
  await rowsOf(page).first().waitFor();
  await page.evaluate(scrollToEndAndHalfBack, count);

  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const browserSession = await browser.newBrowserCDPSession();
  async function mainThreadMs() {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  }
  async function spent() {
    const { processInfo } = await browserSession.send('SystemInfo.getProcessInfo');
    const browserMs = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
    return { ms: browserMs + processorMsOf(server.pid()), kB: bytes / 1000 };
  }

  return {
    tick: async () => {
      const before = await mainThreadMs();
      await page.evaluate(tickMiddleRow);
      return (await mainThreadMs()) - before;
    },
    async idle() {
      // What the scrolling left behind is not the cost of standing still.
      await session.send('HeapProfiler.collectGarbage');
      const before = await spent();
      await sleep(IDLE_MS);
      const after = await spent();
      return { ms: after.ms - before.ms, kB: after.kB - before.kB };
    },
  };
}

export async function benchInbox(onEnd) {
  const few = await startServer({ RATE_LIMIT_PER_MINUTE: '0' });
  onEnd(few.dispose);
  for (let number = 0; number < 50; number++) await few.apply({ email: `${number}@example.com` });
  const many = await startSeededServer({ count: 2000, isChanged: true }, onEnd);
  const small = await openInbox(few, 50, onEnd);
  const large = await openInbox(many, 2000, onEnd);
  // An even number in all, so that nothing stays ticked.
  const tick = await mediansOf(
    { small: small.tick, large: large.tick },
    { rounds: 30, warmUps: 10 },
  );
  const [idleSmall, idleLarge] = await Promise.all([small.idle(), large.idle()]);

  const compare = (measure, ours, baseline, unit) => ({
    measure: `${measure} with 2,000 rows in the inbox, beside 50`,
    ours: figure(ours, unit),
    baseline: figure(baseline, unit),
    ...atMost(ours / baseline, 2, 'times'),
  });
  return [
    compare('Ticking a row', tick.large, tick.small, 'ms'),
    compare('Processor time in 20 idle seconds', idleLarge.ms, idleSmall.ms, 'ms'),
    compare('Downloads in 20 idle seconds', idleLarge.kB, idleSmall.kB, 'kB'),
  ];
}
