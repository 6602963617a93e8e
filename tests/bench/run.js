// npm run bench -- [home] [kiosk] [sending] [intake] [desk] [export] [reading]
import { availableParallelism, cpus } from 'node:os';
import { withCleanUp } from '../support/with-clean-up.js';
import { benchDesk } from './desk.js';
import { benchExport } from './export.js';
import { benchHome } from './home.js';
import { benchIntake } from './intake.js';
import { benchKiosk } from './kiosk.js';
import { benchServerReading } from './reading-server.js';
import { benchKioskReading } from './reading.js';
import { benchSending } from './sending.js';

const BENCHMARKS = {
  home: benchHome,
  kiosk: benchKiosk,
  sending: benchSending,
  intake: benchIntake,
  desk: benchDesk,
  export: benchExport,
  reading: async (onEnd) => [
    ...(await benchKioskReading(onEnd)),
    ...(await benchServerReading(onEnd)),
  ],
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
if (!chosen.every((name) => Object.hasOwn(BENCHMARKS, name))) {
  throw new Error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(', ')}.`);
}

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}\n`);
console.log('| Measure | Hirebell | Baseline | Result | Goal |\n|---|---|---|---|---|');
for (const name of chosen) {
  for (const row of await withCleanUp(BENCHMARKS[name])) {
    const { measure, ours = '', baseline = '', result, goal, isReached } = row;
    console.log(
      `| ${[measure, ours, baseline, result, isReached ? goal : `${goal}: missed`].join(' | ')} |`,
    );
  }
}
