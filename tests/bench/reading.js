import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { chromium } from 'playwright';
import { holdUp, installPaperCamera, slowTheClock } from '../kiosk/paper-camera.js';
import { button, startKiosk, waitForOfflineCache } from '../kiosk/steps.js';
import { chromiumOptions } from '../support/chromium.js';
import { startServer } from '../support/server-process.js';
import { atLeast, atMost, median } from './measure.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const FOLDER =
  process.env.CV_PHOTOS ??
  [path('../../../shared/cv-photos'), path('../kiosk/cv-photos')].find(existsSync);
const READER = path('../../dist/web/assets/reader');

function readTruth() {
  const [, ...rows] = readFileSync(join(FOLDER, 'truth.tsv'), 'utf8').trim().split('\n');
  return rows.map((row) => {
    const [file, name, email, phone] = row.split('\t');
    return { file, name, email, phone };
  });
}

/** Lets the benchmark wait until the reader has started, as it has while a person aims. */
function watchReader() {
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      window.hasReaderStarted = false;
      this.addEventListener('message', ({ data }) => (window.hasReaderStarted ||= data.id === 0));
    }
  };
}

/** The most memory that a process has held since this was last asked. Linux only. */
function takePeak({ id }) {
  const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'));
  writeFileSync(`/proc/${id}/clear_refs`, '5');
  return (kilobytes * 1024) / 1e6;
}

/** The processor time of all the browser's processes, and the most memory that a page's has held. */
async function usageOf(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const pages = processInfo.filter(({ type }) => type === 'renderer');
  return {
    seconds: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    megabytes: existsSync('/proc') ? Math.max(...pages.map(takePeak)) : NaN,
  };
}

/** One applicant, who confirms whatever is marked and types nothing. */
async function scan(page, session, file) {
  let taps = 0;
  const tap = (control) => (taps++, control.click());
  await holdUp(page, join(FOLDER, file));
  const arrived = await usageOf(session);
  await tap(button(page, 'Scan my CV'));
  await page.waitForFunction(() => window.hasReaderStarted, null, { polling: 100 });
  const aimed = await usageOf(session);
  await tap(button(page, 'Take photo'));
  await page.getByText(/We (have|could not) read your CV/).waitFor();
  const filled = await usageOf(session);

  const read = { file, starting: aimed.seconds - arrived.seconds };
  read.seconds = filled.seconds - aimed.seconds;
  for (const name of ['name', 'email', 'phone']) {
    read[name] = await page.locator(`input[name=${name}]`).inputValue();
  }
  for (const [name, word] of Object.entries({ email: 'address', phone: 'number' })) {
    const mark = page.getByLabel(`Yes, this ${word} is right`);
    read[`${name}IsMarked`] = await mark.isVisible();
    if (read[`${name}IsMarked`]) await tap(mark);
  }
  while (page.workers().length > 0) await page.waitForTimeout(100);
  const isComplete = read.name && read.email && read.phone;
  await tap(button(page, isComplete ? 'Submit application' : 'Cancel'));
  if (isComplete) await button(page, 'Next applicant').click();
  await page.evaluate(() => (window.hasReaderStarted = false));
  const peaks = [arrived, aimed, filled, await usageOf(session)].map(({ megabytes }) => megabytes);
  return { ...read, taps, megabytes: Math.max(...peaks) };
}

const withoutAccents = (name) => name.normalize('NFD').replace(/\p{M}/gu, '');

function judge(read, truth) {
  const { country, countryCallingCode } = parsePhoneNumberFromString(truth.phone);
  const region = country ? { defaultCountry: country } : { defaultCallingCode: countryCallingCode };
  return {
    name: read.name === truth.name,
    plainName: withoutAccents(read.name) === withoutAccents(truth.name),
    email: read.email === truth.email,
    phone: parsePhoneNumberFromString(read.phone, region)?.number === truth.phone,
  };
}

export async function benchKioskReading(onEnd) {
  const server = await startServer();
  onEnd(server.dispose);
  const browser = await chromium.launch(chromiumOptions());
  onEnd(() => browser.close());
  const session = await browser.newBrowserCDPSession();
  const page = await browser.newPage({ viewport: { width: 820, height: 1180 } });
  page.setDefaultTimeout(120_000);
  for (const script of [installPaperCamera, slowTheClock, watchReader])
    await page.addInitScript(script);
  await startKiosk(page, { origin: server.url, withReader: true });
  await button(page, 'Scan my CV').waitFor();
  await waitForOfflineCache(page);
  await page.evaluate(() => (window.hasReaderStarted = false));
  await page.context().setOffline(true);

  const pageSession = await page.context().newCDPSession(page);
  const reads = [];
  for (const truth of readTruth()) {
    // Chromium keeps each photograph's frame in a cache until memory is short, as a tablet's is.
    await pageSession.send('Memory.simulatePressureNotification', { level: 'critical' });
    const read = await scan(page, session, truth.file);
    reads.push({ ...read, right: judge(read, truth) });
    if (process.env.BENCH_VERBOSE) console.error(JSON.stringify(reads.at(-1)));
  }

  const count = (test) => reads.filter(test).length;
  const right = (name, ofTwenty) =>
    atLeast(
      count((read) => read.right[name]),
      Math.floor((ofTwenty * reads.length) / 20),
      `of ${reads.length}`,
    );
  const unmarked = (name) =>
    atMost(
      count((read) => read[name] && !read.right[name] && !read[`${name}IsMarked`]),
      0,
      '',
    );
  const marked = (name) => `${count((read) => read[`${name}IsMarked`])} marked`;
  const medianOf = (name) => median(reads.map((read) => read[name]));
  const readRightly = reads.filter(({ right: is }) => is.name && is.email && is.phone);
  const bytes = readdirSync(READER).reduce(
    (sum, name) => sum + statSync(join(READER, name)).size,
    0,
  );
  return [
    { measure: 'Email exactly right', ...right('email', 16) },
    { measure: 'Email wrong and unmarked', ours: marked('email'), ...unmarked('email') },
    { measure: 'Phone right', ...right('phone', 18) },
    { measure: 'Phone wrong and unmarked', ours: marked('phone'), ...unmarked('phone') },
    { measure: 'Name right', ...right('name', 15) },
    { measure: 'Name right, ignoring accents', ...right('plainName', 18) },
    {
      measure: 'Photograph to filled form, median',
      ours: `after ${medianOf('starting').toFixed(1)} s while aiming`,
      ...atMost(medianOf('seconds'), 4, 'processor s'),
    },
    { measure: 'Peak memory of the page, median', ...atMost(medianOf('megabytes'), 700, 'MB') },
    {
      measure: 'The highest of them',
      ours: `${count(({ megabytes }) => megabytes > 700)} of ${reads.length} over 700`,
      ...atMost(Math.max(...reads.map(({ megabytes }) => megabytes)), 700, 'MB'),
    },
    { measure: 'The reader’s files', ...atMost(bytes / 1e6, 45, 'MB') },
    {
      measure: 'Most taps for a CV that is read rightly',
      ...atMost(Math.max(...readRightly.map(({ taps }) => taps)), 5, 'taps'),
    },
  ];
}
