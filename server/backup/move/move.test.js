/** @module-tag postgres */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { run } from '../../../tests/backup/commands.js';
import { damageCv } from '../../../tests/backup/damage.js';
import { cookieClient, joinAsOwner, OWNER } from '../../../tests/desk/accounts.js';
import { openFair } from '../../../tests/events/fair.js';
import { createOpening, DRIVER } from '../../../tests/openings/samples.js';
import { RELEASES } from '../../../tests/releases/versions.js';
import { makePdf, sha256 } from '../../../tests/support/documents.js';
import { runSql } from '../../../tests/support/postgres.js';
import { freshDatabase, startApp } from '../../../tests/support/test-app.js';

/** Has PostgreSQL change each message as it is stored, which only reading it back can show. */
const TAMPERING = `
  create function tamper() returns trigger language plpgsql as
    $$ begin new.name = 'Changed'; return new; end $$;
  create function arm() returns event_trigger language plpgsql as $$ begin
    if to_regclass('messages') is not null then
      create or replace trigger tamper before insert on messages for each row execute function tamper();
    end if; end $$;
  create event trigger arm on ddl_command_end when tag in ('CREATE TABLE') execute function arm()`;

describe.skipIf(!process.env.TEST_DATABASE_URL)('moving to PostgreSQL', () => {
  test('brings everything, after refusing a running server and failing half-way', async () => {
    const before = await startApp();
    const owner = await joinAsOwner(before);
    const { tablet } = await openFair(before);
    await createOpening(before, DRIVER);
    const cv = await makePdf('Forklift licence', { size: 1_200_000 });
    const { key } = (await tablet.apply({ cv, name: 'Test Zoë 履歴' })).body;
    await before.apply();
    await before.contact();
    await before.runner.drain();
    await before.desk(`/messages/${(await before.contact()).body.messageId}`, { method: 'DELETE' });
    await damageCv(before.db, 2);
    const { records, lookups } = before.services;
    const link = await lookups.applicantLink(
      before.db,
      await records.find(before.db, 'application', 1),
    );
    const applications = await before.applications();
    const { DATABASE_URL } = await freshDatabase('postgres');
    const move = () => run(['move-to-postgres', DATABASE_URL], before.settings);

    await expect(move()).rejects.toThrow('Stop the server');
    await before.stop();
    await runSql(DATABASE_URL, TAMPERING);
    await expect(move()).rejects.toThrow('messages did not arrive as it was sent');
    await runSql(DATABASE_URL, 'drop event trigger arm');
    expect(await move()).toMatch(/2 applications, 1 message and 2 CVs[^]*application 2 is damaged/);
    await expect(move()).rejects.toThrow('not empty');

    const app = await startApp({ ...before.settings, DATABASE_URL });
    expect(await app.applications()).toEqual(applications);
    expect(sha256(await app.cvOf(1))).toBe(sha256(cv));
    expect((await app.desk('/applications?q=forklift')).body.total).toBe(1);
    expect((await app.request(`/api${new URL(link).pathname}`)).status).toBe(200);
    const session = { headers: { Cookie: owner.cookie() } };
    expect((await app.request('/api/desk/applications', session)).status).toBe(200);
    expect((await app.request(`/api/cv-links/${tablet.linkFor(key)}`)).status).toBe(200);
    expect((await app.contact({}, { token: tablet.token })).body.messageId).toBe(5);
  }, 120_000);

  test('leaves no table behind without a word', async () => {
    const app = await startApp();
    await sql`create table stranger (id integer)`.execute(app.db);
    await app.stop();
    const { DATABASE_URL } = await freshDatabase('postgres');
    await expect(run(['move-to-postgres', DATABASE_URL], app.settings)).rejects.toThrow('stranger');
  }, 60_000);

  test.for(RELEASES)('takes $version’s database', { timeout: 60_000 }, async ({ bytes, json }) => {
    const settings = await freshDatabase('postgres');
    writeFileSync(join(settings.DATA_DIR, 'hirebell.db'), gunzipSync(bytes('sqlite.db.gz')));
    await run(['move-to-postgres'], settings);

    const { recordedAt, answers } = json('sqlite.json');
    const app = await startApp(settings, { startsAt: recordedAt });
    for (const [path, body] of Object.entries(answers)) {
      expect((await app.desk(path)).body, path).toMatchObject(body);
    }
    expect((await cookieClient(app.url).signIn(OWNER)).status).toBeLessThan(300);
  });
});
