import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { RELEASES } from '../releases/versions.js';
import { runSql } from '../support/postgres.js';
import { freshDatabase, startApp } from '../support/test-app.js';
import { MIDDAY, startScene } from './scene.js';
import { sendReport } from './vapi-stand-in.js';
import { reportSecret } from '../../server/screening/calls/report-route.ts';

const { bytes } = RELEASES.find(({ version }) => version === '0.1.0');
const AT = new Date(MIDDAY).toISOString();
const BRIEF = JSON.stringify({
  version: 1,
  jobBrief: 'A made-up job.',
  questions: [{ text: 'Do you need a visa?', requiredAnswer: 'no' }],
  cvWords: [],
  interviewUrl: 'https://book.example.com/old',
});
const keyOf = (end) => `(select key from applications order by id ${end} limit 1)`;

/** As 0.1.0 wrote them: a brief, a finished screening, and a call in flight. */
const ROWS = `
  delete from jobs;
  insert into follow_up_settings values ('brief', '${BRIEF}');
  insert into screenings (submission_key, state, next_step, reasons, changed_at) values
    (${keyOf('asc')}, 'finished', 'person-reviews', '["A reason."]', '${AT}'),
    (${keyOf('desc')}, 'calling', null, null, '${AT}');
  insert into call_attempts (id, submission_key, number, state, brief, started_at, answers) values
    ('finished', ${keyOf('asc')}, '+12025550101', 'spoke', '${BRIEF}', '${AT}', '["yes"]'),
    ('in-flight', ${keyOf('desc')}, '+12025550102', 'placed', '${BRIEF}', '${AT}', null);`;

async function expectUpgraded(settings) {
  const { app, vapi, mail, receiver, ...scene } = await startScene(startApp, settings);
  await scene.pass(0);
  expect((await app.applications()).at(-1)).toMatchObject({
    outcome: 'person-reviews',
    answers: [{ question: 'Do you need a visa?', answer: 'yes' }],
  });
  const sent = await app.db.selectFrom('jobs').selectAll().where('is_outbound', '=', 1).execute();
  expect([sent, vapi.calls, receiver.ofType('screening.finished')]).toEqual([[], [], []]);

  const headers = { 'X-Vapi-Secret': await reportSecret(app.db) };
  const server = { url: `${app.url}/api/voice/webhook`, headers };
  await sendReport(
    { id: 'a-call', name: 'in-flight', assistant: { server } },
    {
      type: 'end-of-call-report',
      endedReason: 'assistant-ended-call',
      analysis: { structuredData: { q1_do_you_need_a_visa: 'no' } },
    },
  );
  await scene.pass(0);
  const [latest] = await app.applications();
  expect(latest).toMatchObject({ outcome: 'book-interview', answers: [{ answer: 'no' }] });
  expect(mail.to(latest.email).at(-1).text).toContain('https://book.example.com/old');
}

test('the screenings of 0.1.0 show on their records, on SQLite', async () => {
  const settings = await freshDatabase('sqlite');
  const file = join(settings.DATA_DIR, 'hirebell.db');
  writeFileSync(file, gunzipSync(bytes('sqlite.db.gz')));
  new Database(file).exec(ROWS).close();
  await expectUpgraded(settings);
});

test.skipIf(!process.env.TEST_DATABASE_URL)(
  'the screenings of 0.1.0 show on their records, on PostgreSQL',
  { tags: 'postgres' },
  async () => {
    const settings = await freshDatabase('postgres');
    await runSql(settings.DATABASE_URL, String(gunzipSync(bytes('postgres.sql.gz'))));
    await runSql(settings.DATABASE_URL, ROWS);
    await expectUpgraded(settings);
  },
);
