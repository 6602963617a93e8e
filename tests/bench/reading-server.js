import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { makeScan } from '../search/scans.js';
import { PROJECT_ROOT, startServer } from '../support/server-process.js';
import { atLeast, atMost, median } from './measure.js';

const PHOTOS = process.env.CV_PHOTOS ?? join(PROJECT_ROOT, '../shared/cv-photos');
const TICKS_PER_SECOND = 100;

/** Empty once the process has ended. Linux only. */
function procFile(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

const readersOf = (pid) => procFile(pid, `task/${pid}/children`).match(/\d+/g) ?? [];

/** The processor time of the server's readers, the ended ones and the running ones. */
function readerSeconds(pid) {
  const ticks = (id, from) => {
    const fields = procFile(id, 'stat').split(') ')[1]?.split(' ') ?? [];
    return Number(fields[from] ?? 0) + Number(fields[from + 1] ?? 0);
  };
  return readersOf(pid).reduce((sum, id) => sum + ticks(id, 11), ticks(pid, 13)) / TICKS_PER_SECOND;
}

const peakMebibytes = (pid) => (/VmHWM:\s+(\d+)/.exec(procFile(pid, 'status'))?.[1] ?? 0) / 1024;

/** Each photograph goes to a real server as it was taken, in a PDF, and its words are searched for. */
export async function benchServerReading(onEnd) {
  if (!existsSync(PHOTOS)) return [];
  const server = await startServer({ RATE_LIMIT_PER_MINUTE: '0' }, { args: ['--api-only'] });
  onEnd(server.dispose);
  const [, ...rows] = readFileSync(join(PHOTOS, 'truth.tsv'), 'utf8').trim().split('\n');
  const [seconds, found] = [[], []];
  let peak = 0;

  for (const row of rows) {
    const [file, , , , , words] = row.split('\t');
    const cv = await makeScan(readFileSync(join(PHOTOS, file)));
    const before = readerSeconds(server.pid());
    const { applicationId: id } = (await server.apply({ cv })).body;
    while ((await server.desk(`/applications/${id}/cv/text`)).body.state === 'waiting') {
      peak = Math.max(peak, ...readersOf(server.pid()).map(peakMebibytes));
      await delay(250);
    }
    seconds.push(readerSeconds(server.pid()) - before);
    for (const word of words.split(',')) {
      const { items } = (await server.desk(`/applications?q=${word}`)).body;
      found.push(items.some(({ applicationId }) => applicationId === id));
    }
  }

  const share = (100 * found.filter(Boolean).length) / found.length;
  return [
    { measure: 'Body words found by search, from the photograph', ...atLeast(share, 90, '%') },
    { measure: "The server's processor time for a page", ...atMost(median(seconds), 5, 's') },
    { measure: "Its reader's peak memory", ...atMost(peak, 512, 'MiB') },
  ];
}
