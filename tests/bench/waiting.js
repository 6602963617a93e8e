import { Agent } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { COMMON_PHRASE } from './cv-text.js';
import { atMost, figure, median, millisecondsFor } from './measure.js';
import { download, downloadAside, ordinaryUpload, post } from './requests.js';
import { startSeededServer } from './seed.js';

const COUNT = 50_000;
const GAP_MS = 20;
const TURN_MS = 4_000;
const IDLE_TURNS = 3;

const percentile95 = (values) => values.toSorted((a, b) => a - b)[Math.floor(0.95 * values.length)];

/** Applications go by the clock and not one after another, or a long stall would count only once. */
async function waitDuring({ url }, upload, work) {
  const agent = new Agent({ keepAlive: true });
  const signal = AbortSignal.timeout(TURN_MS);
  const waits = [];
  let isWorking = true;
  async function repeat() {
    while (!signal.aborted) await work(signal);
  }
  async function apply() {
    for (; isWorking; await delay(GAP_MS))
      waits.push(millisecondsFor(() => post(url, upload, agent)));
  }
  await Promise.all([repeat().finally(() => (isWorking = false)), apply()]);
  return percentile95(await Promise.all(waits).finally(() => agent.destroy()));
}

async function staffWork(server) {
  const receivedAt = async (id) => (await server.desk(`/applications/${id}`)).body.receivedAt;
  const fullWorkbook = `from=${await receivedAt(COUNT - 4_999)}&to=${await receivedAt(COUNT)}`;
  const search = (q) => () => download(server, `/applications?q=${encodeURIComponent(q)}`);
  const exporting = (format) => (signal) =>
    downloadAside(server, `/export/applications.${format}`, signal);
  let next = COUNT / 2;
  async function erase(path, options) {
    const { status } = await server.desk(path, options);
    if (status >= 300) throw new Error(`An erasure got ${status}.`);
  }
  return {
    'staff search for `s*`': search('s*'),
    'staff search for a common phrase': search(`"${COMMON_PHRASE}"`),
    'staff export a CSV': exporting('csv'),
    'staff export a workbook of 5,000 rows': () =>
      download(server, `/export/applications.xlsx?${fullWorkbook}`),
    'staff export a zip': exporting('zip'),
    'staff erase selections of 500': () =>
      erase('/erasures', { json: { applicationIds: Array.from({ length: 500 }, () => next++) } }),
    'staff erase one after another': () => erase(`/applications/${next++}`, { method: 'DELETE' }),
  };
}

export async function benchWaiting(onEnd) {
  const server = await startSeededServer({ count: COUNT, isChanged: true }, onEnd);
  const upload = await ordinaryUpload();
  const nothing = () => delay(100);
  async function warmUp() {
    // The process that reads CVs starts here, and not in whichever turn it would happen to.
    const { applicationId } = (await server.apply()).body;
    const text = () => server.desk(`/applications/${applicationId}/cv/text`);
    while ((await text()).body.state === 'waiting') await delay(100);
    for (let count = 0; count < 150; count++) await post(server.url, upload);
  }

  const work = await staffWork(server);
  await warmUp();
  const [idles, waits] = [[], {}];
  for (const [name, one] of Object.entries(work)) {
    waits[name] = await waitDuring(server, upload, one);
    // Never first, when the copied file is still settling, or after an erasure, which leaves work.
    if (idles.length < IDLE_TURNS) idles.push(await waitDuring(server, upload, nothing));
  }
  const idle = median(idles);

  await server.kill();
  await server.start({ settings: { RETENTION_DAYS: '200' } });
  await warmUp();
  const oldOnes = async () =>
    (await server.desk('/applications?limit=1&cursor=20000')).body.items.length;
  const erasures = async () => (await server.desk('/audit?limit=1')).body.items[0];
  const before = await erasures();
  waits['retention runs'] = await waitDuring(server, upload, nothing);
  if ((await erasures()).auditId === before.auditId || (await oldOnes()) === 0) {
    throw new Error('Retention did not run for the whole of its turn.');
  }

  return Object.entries(waits).map(([name, ms]) => ({
    measure: `An application's wait while ${name}, beside an idle server's`,
    ours: figure(ms, 'ms'),
    baseline: figure(idle, 'ms'),
    ...atMost(ms / idle, 3, 'times'),
  }));
}
