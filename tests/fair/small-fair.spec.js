import { expect, test } from 'playwright/test';
import { findNginx } from '../support/nginx.js';
import { findPostgres } from '../support/postgres.js';
import { runFair } from './fair.js';

const SMALL = { seed: 1, tablets: 3, each: 4, restarts: 1, kills: 2 };
const WHOLE = { passed: true, stored: 12, lost: 0, doubled: 0, wrongCv: 0, wrongAnswers: 0 };

test.describe.configure({ timeout: 600_000 });

test('a small fair on SQLite loses nobody and doubles nobody', async () => {
  expect(await runFair(SMALL)).toMatchObject({ ...WHOLE, faults: { 'kill -9': 2 } });
});

test('so does one on two instances behind nginx, with PostgreSQL restarted midway', async () => {
  test.skip(!(findPostgres() && findNginx()) && !process.env.CI, 'It needs PostgreSQL and nginx.');
  expect(await runFair({ ...SMALL, postgres: true })).toMatchObject({
    ...WHOLE,
    faults: { 'kill -9': 2, 'database restart': 1 },
  });
});
