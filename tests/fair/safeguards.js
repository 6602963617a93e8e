import { expect } from 'playwright/test';
import { runFair } from './fair.js';

const SMALLEST = { seed: 1, tablets: 1, each: 6, restarts: 0, kills: 0 };
const HARM_WITHOUT = {
  deduplication: { passed: false, lost: 0, doubled: 1 },
  'receipt-check': { passed: false, doubled: 0, lost: 1 },
};

/** Throws unless the fair finds someone doubled or lost in each weakened build. */
export async function checkThatFairCanFail(say) {
  for (const [without, harm] of Object.entries(HARM_WITHOUT)) {
    expect(await runFair({ ...SMALLEST, without }), `without ${without}`).toMatchObject(harm);
    say(`Without ${without}, a small fair failed as it should.`);
  }
}
