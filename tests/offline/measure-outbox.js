// Times the outbox in Chromium against the built server: node tests/offline/measure-outbox.js
import { join } from 'node:path';
import { build } from 'vite';
import { APPLICANT } from '../support/api-client.js';
import { createDevice } from '../support/device.js';
import { makePdf } from '../support/documents.js';
import { PROJECT_ROOT, startServer } from '../support/server-process.js';

const ENTRIES = 500;
const CV_BYTES = 200_000;

async function bundled(file, name) {
  const lib = { entry: join(PROJECT_ROOT, file), name, formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false },
  });
  return `${output[0].code};globalThis.${name}=${name};`;
}

async function measure({ applicant, cv, count }) {
  const { saveEntry } = globalThis.writing;
  const { createSender } = globalThis.sending;
  const bytes = new Uint8Array(cv).buffer;
  const path = '/api/job-applications';
  const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
  async function timed(work) {
    const start = performance.now();
    await work();
    return performance.now() - start;
  }

  const saves = [];
  for (let index = 0; index < count; index++) {
    const file = { field: 'cv', name: 'cv.pdf', bytes };
    const draft = { key: crypto.randomUUID(), source: 'kiosk', path, fields: applicant, file };
    saves.push(await timed(() => saveEntry(draft)));
  }
  const senderMs = await timed(() => createSender().sendNow());
  const bareLoopMs = await timed(async () => {
    for (let index = 0; index < count; index++) {
      const body = new FormData();
      for (const [name, value] of Object.entries(applicant)) body.set(name, value);
      body.set('cv', new Blob([bytes]), 'cv.pdf');
      const headers = { 'Idempotency-Key': crypto.randomUUID() };
      await (await fetch(path, { method: 'POST', headers, body })).json();
    }
  });
  return {
    'median save, first 50 (ms)': median(saves.slice(0, 50)),
    'median save, last 50 (ms)': median(saves.slice(-50)),
    'sender (ms)': senderMs,
    'bare fetch loop (ms)': bareLoopMs,
  };
}

const server = await startServer({ RATE_LIMIT_PER_MINUTE: '0' });
const device = createDevice();
try {
  const page = await device.open();
  await page.goto(`${server.url}/robots.txt`);
  await page.evaluate(await bundled('sw/outbox/write-outbox.ts', 'writing'));
  await page.evaluate(await bundled('sw/outbox/sender.ts', 'sending'));
  const cv = [...(await makePdf(undefined, { size: CV_BYTES }))];
  const times = await page.evaluate(measure, { applicant: APPLICANT, cv, count: ENTRIES });
  for (const [name, ms] of Object.entries(times)) console.log(`${name}: ${ms.toFixed(1)}`);
  console.log(`stored: ${(await server.applications()).length} of ${2 * ENTRIES}`);
} finally {
  await device.dispose();
  await server.dispose();
}
