/** @module-tag slow */
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { backUp, run } from '../../../tests/backup/commands.js';
import {
  cookieClient,
  joinAsOwner,
  joinByInvitation,
  RECRUITER,
} from '../../../tests/desk/accounts.js';
import { openFair } from '../../../tests/events/fair.js';
import { CONSENT } from '../../../tests/follow-up/outside.js';
import { changeIdentity } from '../../../tests/identity/samples.js';
import { createOpening, DRIVER } from '../../../tests/openings/samples.js';
import { findPostgres } from '../../../tests/support/postgres.js';
import { describeOnEachDatabase, freshDatabase } from '../../../tests/support/test-app.js';
import { after, DAY, HOUR } from '../../contract/time.ts';

const DELETE = { method: 'DELETE' };
const NEWCOMER = { ...RECRUITER, name: 'Test Newcomer', email: 'newcomer@example.com' };

const postgres = (program, ...args) =>
  promisify(execFile)(join(findPostgres() ?? '', program), args);

const stopCalls = (app, id, isStopped) =>
  app.desk(`/follow-up/records/${id}/stop`, { method: 'PUT', json: { isStopped } });

async function retitle(app, title) {
  const { questionsVersion } = (await app.desk('/openings/1')).body;
  const json = { title, questionsVersion };
  expect((await app.desk('/openings/1', { method: 'PATCH', json })).status).toBe(200);
}

const column = async (app, table, name) =>
  (await app.db.selectFrom(table).select(name).orderBy('id').execute()).map((row) => row[name]);

describeOnEachDatabase('restoring', ({ startApp: start, dialect }) => {
  /** No CV is read, which would only take time. */
  async function startApp(settings) {
    const app = await start(settings);
    await app.runner.stop(0);
    return app;
  }

  async function save(app) {
    if (dialect === 'sqlite') return backUp(app);
    const file = join(app.settings.DATA_DIR, randomUUID());
    await postgres('pg_dump', '--format=custom', `--file=${file}`, app.settings.DATABASE_URL);
    return file;
  }

  /** Over an app's database, or else with nothing to replace. */
  async function restore(file, replaced, options) {
    await replaced?.stop();
    const settings = (dialect === 'sqlite' && replaced?.settings) || (await freshDatabase(dialect));
    if (dialect === 'postgres') {
      await postgres('pg_restore', '--no-owner', `--dbname=${settings.DATABASE_URL}`, file);
    }
    const old = replaced ? [replaced.settings.DATABASE_URL] : [];
    const args = dialect === 'sqlite' ? ['restore', file] : ['finish-restore', ...old];
    const output = await run(args, settings, options);
    return { ...(await startApp(settings)), output };
  }

  async function liveAWeek() {
    const app = await startApp();
    const owner = await joinAsOwner(app);
    await joinByInvitation(app, owner);
    const { tablet } = await openFair(app);
    await createOpening(app, DRIVER);
    await changeIdentity(app, { name: 'Monday Works' });
    for (const n of [1, 2, 3, 4]) await app.apply({ ...CONSENT, phone: `+1 202 555 010${n}` });
    await stopCalls(app, 2, true);
    const monday = await save(app);

    await owner.desk('/team/members/2', DELETE);
    await joinByInvitation(app, owner, NEWCOMER);
    await tablet.revoke();
    for (const title of ['Wednesday driver', 'Friday driver']) await retitle(app, title);
    await changeIdentity(app, { name: 'Friday Works' });
    await app.desk('/applications/1', DELETE);
    await stopCalls(app, 2, false);
    await stopCalls(app, 3, true);
    await app.contact();
    const audit = await column(app, 'audit', 'summary');
    return { app, monday, friday: await save(app), audit, token: tablet.token };
  }

  async function expectFriday(app, { audit, token }) {
    expect(await column(app, 'users', 'name')).toEqual(['Test Owner', 'Test Newcomer']);
    expect((await app.contact({}, { token })).status).toBe(401);
    expect((await app.desk('/identity')).body.name).toBe('Friday Works');
    expect((await app.desk('/applications/1')).status).not.toBe(200);
    const stopper = async (id) =>
      (await app.desk(`/follow-up/records/${id}`)).body.screening.stoppedBy;
    expect([await stopper(2), await stopper(3)]).toEqual([null, 'staff']);
    expect((await column(app, 'audit', 'summary')).slice(0, audit.length)).toEqual(audit);
  }

  test('Monday’s by mistake and then Friday’s keeps the week, and what was done in between', async () => {
    const week = await liveAWeek();
    const mistaken = await restore(week.monday);
    expect(mistaken.output).toMatch(/Check these.*erasures.*staff/);
    expect((await cookieClient(mistaken.url).signIn(RECRUITER)).status).toBe(200);
    const { tablet } = await openFair(mistaken);
    await retitle(mistaken, 'Saturday driver');
    await mistaken.desk('/applications/4', DELETE);
    const between = (await mistaken.contact()).body.messageId;

    const app = await restore(week.friday, mistaken);

    expect(app.output).not.toMatch(/Brought up to date|not all carried/);
    expect(app.output).toMatch(/never had[^]*Merged.*staff[^]*Not restored: 1 record /);
    await expectFriday(app, week);
    expect((await app.applications()).map(({ applicationId }) => applicationId)).toEqual([3, 2]);
    expect(await column(app, 'audit', 'summary')).toContain('Erased application 4.');
    expect((await app.contact({}, { token: tablet.token })).body.messageId).toBeGreaterThan(
      between,
    );
    expect((await app.desk('/openings/1')).body.title).toBe('Saturday driver');
    await retitle(app, 'Sunday driver');

    const again = await restore(week.monday, app);
    expect(again.output).toContain('Brought up to date');
    await expectFriday(again, week);
  }, 120_000);

  test('Friday’s and then Monday’s keeps the week too', async () => {
    const week = await liveAWeek();
    const first = await restore(week.friday, week.app);
    const app = await restore(week.monday, first);

    expect(app.output).toMatch(/Brought up to date.*staff/);
    expect(app.output).not.toContain('Check these');
    await expectFriday(app, week);
    expect((await app.desk('/openings/1')).body.title).toBe('Friday driver');
    expect((await app.contact()).body.messageId).toBe(6);
  }, 120_000);

  test('into an empty folder issues no number twice, however often, and whatever the year', async () => {
    const app = await startApp();
    await app.contact();
    const file = await save(app);
    let highest = (await app.contact()).body.messageId;
    for (const laterMs of [0, HOUR, 100 * 365 * DAY]) {
      const restored = await restore(file, undefined, { now: () => after(new Date(), laterMs) });
      const { messageId } = (await restored.contact()).body;
      expect(messageId).toBeGreaterThan(highest);
      highest = (await restored.apply()).body.applicationId;
      expect((await restored.desk(`/applications/${highest}/cv`)).status).toBe(200);
    }
    expect(String(highest)).toHaveLength(9);
  }, 120_000);
});
