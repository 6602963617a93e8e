// npm run bench -- [--runs 3] [name ...]
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { withCleanUp } from '../support/with-clean-up.js';
import { benchBacklog } from './backlog.js';
import { benchDesk } from './desk.js';
import { benchExport } from './export.js';
import { benchFirstVisit } from './first-visit.js';
import { benchHome } from './home.js';
import { benchInbox } from './inbox.js';
import { benchIntake } from './intake.js';
import { benchKiosk } from './kiosk.js';
import { figure, median } from './measure.js';
import { benchServerReading } from './reading-server.js';
import { benchKioskReading } from './reading.js';
import { benchSending } from './sending.js';
import { benchWaiting } from './waiting.js';

const BENCHMARKS = {
  home: benchHome,
  'first-visit': benchFirstVisit,
  kiosk: benchKiosk,
  sending: benchSending,
  intake: benchIntake,
  desk: benchDesk,
  inbox: benchInbox,
  waiting: benchWaiting,
  backlog: benchBacklog,
  export: benchExport,
  reading: async () => [
    ...(await withCleanUp(benchKioskReading)),
    ...(await withCleanUp(benchServerReading)),
  ],
};

/** One measure's rows from all runs: the median with its range, and the middle run's own figures. */
function summarise(rows) {
  const sorted = rows.toSorted((a, b) => a.value - b.value);
  const { measure, ours = '', baseline = '', unit, goal, reaches } = sorted[sorted.length >> 1];
  const result = median(sorted.map(({ value }) => value));
  const [least, most] = [sorted[0], sorted.at(-1)].map(({ value }) => figure(value, '').trim());
  const range = least === most ? '' : ` (${least} to ${most})`;
  const verdict = reaches(result) ? goal : `${goal}: missed`;
  return [measure, ours, baseline, figure(result, unit) + range, verdict];
}

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '3' } },
  allowPositionals: true,
});
const runs = Number(values.runs);
if (!Number.isInteger(runs) || runs < 1) throw new Error('--runs takes a whole number from 1.');
const chosen = positionals.length > 0 ? positionals : Object.keys(BENCHMARKS);
if (!chosen.every((name) => Object.hasOwn(BENCHMARKS, name))) {
  throw new Error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(', ')}.`);
}

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}\n`);
console.log(`| Measure | Hirebell | Baseline | Median of ${runs} | Goal |\n|---|---|---|---|---|`);
for (const name of chosen) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await withCleanUp(BENCHMARKS[name]));
  for (const index of results[0].keys()) {
    console.log(`| ${summarise(results.map((rows) => rows[index])).join(' | ')} |`);
  }
}
