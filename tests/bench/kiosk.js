import { setTimeout as delay } from 'node:timers/promises';
import { makePdf } from '../support/documents.js';
import { startFaultProxy } from '../support/fault-proxy.js';
import { startServer } from '../support/server-process.js';
import { atMost, figure, mediansOf } from './measure.js';
import { startKiosk } from './offline-kiosk.js';

const CV_BYTES = 2_000_000;
/** Nobody taps in the instant of picking a file, or while another tablet shares their processor. */
const SETTLE_MS = 1_500;

/** In the page: from the tap until the frame that shows the thank-you. */
function tapToThanks(button) {
  const started = performance.now();
  button.click();
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.body.textContent.includes('Next applicant')) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - started));
    }).observe(document.body, { childList: true, subtree: true });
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

export async function benchKiosk(onEnd) {
  const server = await startServer();
  onEnd(server.dispose);
  const network = await startFaultProxy(server.url);
  onEnd(() => network.close());
  const empty = await startKiosk(network.url, onEnd);
  const full = await startKiosk(network.url, onEnd);
  network.goOffline();
  await full.queue(500);
  const cv = await makePdf('Large', { size: CV_BYTES });

  // Chromium's throttle spins a core, so it is on only while something is being timed.
  async function slowed({ device, page }, measure) {
    await delay(SETTLE_MS);
    const session = await device.context.newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const ms = await measure();
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await session.detach();
    return ms;
  }

  const submitOn = (kiosk) => async () => {
    await kiosk.fillForm(cv);
    const ms = await slowed(kiosk, () => kiosk.button('Submit application').evaluate(tapToThanks));
    await kiosk.button('Next applicant').click();
    if (kiosk === empty) await kiosk.emptyOutbox();
    return ms;
  };

  const ms = await mediansOf(
    {
      empty: submitOn(empty),
      full: submitOn(full),
      bare: () => slowed(empty, () => empty.page.evaluate(bareWrite, CV_BYTES)),
    },
    { rounds: 21, warmUps: 2 },
  );
  return [
    {
      measure: 'Kiosk, tap to thank-you, beside a bare IndexedDB write',
      ours: figure(ms.empty, 'ms'),
      baseline: figure(ms.bare, 'ms'),
      ...atMost(ms.empty - ms.bare, 100, 'ms more'),
    },
    {
      measure: 'The same with 500 entries waiting, beside none',
      ours: figure(ms.full, 'ms'),
      baseline: figure(ms.empty, 'ms'),
      ...atMost(ms.full / ms.empty, 1.2, 'times'),
    },
  ];
}
