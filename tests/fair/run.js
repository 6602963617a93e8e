// npm run fair -- [--seed 1] [--postgres] [--each 100] [--without deduplication|receipt-check]
// npm run fair -- --only-weakened
import { parseArgs } from 'node:util';
import { runFair } from './fair.js';
import { checkThatFairCanFail } from './safeguards.js';
import { SAFEGUARDS } from './weakened-build.js';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    each: { type: 'string', default: '100' },
    postgres: { type: 'boolean' },
    without: { type: 'string' },
    'only-weakened': { type: 'boolean' },
  },
});
const each = Number(values.each);
if (!Number.isInteger(each) || each < 1) throw new Error('--each takes a number of applications.');
if (values.without && !Object.hasOwn(SAFEGUARDS, values.without)) {
  throw new Error(`--without takes ${Object.keys(SAFEGUARDS).join(' or ')}.`);
}

if (!values['only-weakened']) {
  const { passed, ...result } = await runFair({
    ...values,
    tablets: 3,
    each,
    restarts: Math.ceil(each / 25),
    kills: Math.ceil(each / 10),
    say: console.log,
  });
  console.log(result);
  console.log(`The fair with seed ${values.seed} ${passed ? 'passed' : 'FAILED'}.`);
  process.exitCode = passed ? 0 : 1;
}
if (!values.without) await checkThatFairCanFail(console.log);
