import { setTimeout as delay } from 'node:timers/promises';
import { makePdf } from '../support/documents.js';
import { buildRelease } from '../support/earlier-release.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { startServer } from '../support/server-process.js';
import { atMost, figure, median, mediansOf } from './measure.js';
import { startKiosk } from './offline-kiosk.js';

const CV_BYTES = 2_000_000;
/** Nobody taps in the instant of picking a file, or while another tablet shares their processor. */
const SETTLE_MS = 600;

/** In the page: from a tap, or else from the launch, until the frame that shows this button. */
function timeUntilShown(button, text) {
  const started = button ? performance.now() : 0;
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      const buttons = [...document.querySelectorAll('button')];
      if (!buttons.some((one) => one.textContent.includes(text) && one.offsetWidth > 0)) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - started));
    }
    observer.observe(document, { childList: true, attributes: true, subtree: true });
    button?.click();
  });
}

/** In the page: the same number of bytes, as hard to compress, with the same durability. */
async function bareWrite(size) {
  const opening = indexedDB.open('baseline');
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore('files', { autoIncrement: true });
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const bytes = new Uint8Array(size);
  for (let at = 0; at < size; at += 65_536) crypto.getRandomValues(bytes.subarray(at, at + 65_536));

  const started = performance.now();
  const transaction = opening.result.transaction('files', 'readwrite', { durability: 'strict' });
  transaction.objectStore('files').put(bytes.buffer);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  return performance.now() - started;
}

/** Chromium's throttle spins a core, so it is on only while something is being timed. */
async function slowed({ device, page }, measure) {
  await delay(SETTLE_MS);
  const session = await device.context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const ms = await measure();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.detach();
  return ms;
}

const timeTap = (kiosk, name, text) =>
  slowed(kiosk, () => kiosk.button(name).evaluate(timeUntilShown, text));

/** From a blank page: a reload would count the old page's end, and find its files in memory. */
async function timeLaunch(kiosk) {
  const url = kiosk.page.url();
  await kiosk.page.goto('about:blank');
  const ms = await slowed(kiosk, async () => {
    await kiosk.page.goto(url, { waitUntil: 'commit' });
    return kiosk.page.evaluate(() => window.launched);
  });
  // What it does after its first screen must not slow the other kiosk's launch.
  await delay(SETTLE_MS);
  return ms;
}

async function offlineKiosk(root, onEnd) {
  const server = await startServer({}, { root });
  onEnd(server.dispose);
  const network = await startFaultProxy(server.url);
  onEnd(() => network.close());
  const kiosk = await startKiosk(network.url, onEnd);
  await kiosk.page.addInitScript(
    `window.launched = (${String(timeUntilShown)})(null, 'Apply now')`,
  );
  network.goOffline();
  return kiosk;
}

export async function benchKiosk(onEnd) {
  const kiosks = {
    empty: await offlineKiosk(undefined, onEnd),
    earlier: await offlineKiosk(await buildRelease('0.1.0'), onEnd),
    full: await offlineKiosk(undefined, onEnd),
  };
  const { empty, earlier, full } = kiosks;
  await full.queue(500);
  const cv = await makePdf('Large', { size: CV_BYTES });
  const opened = { empty: [], earlier: [], full: [] };

  const submitOn = (name) => async () => {
    const kiosk = kiosks[name];
    opened[name].push(await timeTap(kiosk, 'Apply now', 'Submit application'));
    await kiosk.fillForm(cv);
    const ms = await timeTap(kiosk, 'Submit application', 'Next applicant');
    await kiosk.button('Next applicant').click();
    if (kiosk !== full) await kiosk.emptyOutbox();
    return ms;
  };
  const saved = await mediansOf(
    {
      ...Object.fromEntries(Object.keys(kiosks).map((name) => [name, submitOn(name)])),
      bare: () => slowed(empty, () => empty.page.evaluate(bareWrite, CV_BYTES)),
    },
    { rounds: 11 },
  );
  const launched = await mediansOf(
    { empty: () => timeLaunch(empty), earlier: () => timeLaunch(earlier) },
    // A browser keeps a script's compiled code from its third run.
    { rounds: 11, warmUps: 2 },
  );

  const times = (measure, ours, baseline, limit) => ({
    measure,
    ours: figure(ours, 'ms'),
    baseline: figure(baseline, 'ms'),
    ...atMost(ours / baseline, limit, 'times'),
  });
  return [
    times('Kiosk, launch to its start screen, beside 0.1.0', launched.empty, launched.earlier, 1),
    times('Tap to form, beside 0.1.0', median(opened.empty), median(opened.earlier), 1),
    times('Tap to thank-you, beside 0.1.0', saved.empty, saved.earlier, 1),
    {
      measure: 'The same, beside a bare IndexedDB write',
      ours: figure(saved.empty, 'ms'),
      baseline: figure(saved.bare, 'ms'),
      ...atMost(saved.empty - saved.bare, 100, 'ms more'),
    },
    times('The same with 500 entries waiting, beside none', saved.full, saved.empty, 1.2),
  ];
}
