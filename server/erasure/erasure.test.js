import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { joinAsOwner, joinByInvitation, RECRUITER } from '../../tests/desk/accounts.js';
import { sha256 } from '../../tests/support/documents.js';
import {
  countRows,
  describeOnEachDatabase,
  startApp as startOnSqlite,
} from '../../tests/support/test-app.js';
import { addCv } from '../records/cvs.ts';
import { CvReader } from '../search/read/cv-reader.ts';

const DAY_MS = 24 * 3_600_000;
const DELETE = { method: 'DELETE' };

/** RTF keeps its words in plain bytes, where a scan can see them. */
const rtf = (text) => ({ cv: Buffer.from(`{\\rtf1 ${text}}`), cvName: 'cv.doc' });

const PERSON = { name: 'Test Namesecret', email: 'mailsecret@example.com' };
const APPLICATION = { ...PERSON, phone: '+1 303 555 0177', ...rtf('cvsecret') };
const SECRETS = ['amesecret', 'ailsecret', 'vsecret', 'otesecret', 'essagesecret', '3035550177'];

async function addPerson(app) {
  const key = randomUUID();
  await app.apply(APPLICATION, { key });
  await app.contact({ ...PERSON, email: 'MailSecret@Example.com', message: 'messagesecret' });
  await app.desk('/applications/1/notes', { json: { text: 'notesecret' } });
  await app.runner.drain();
  return key;
}

async function secretsInTables({ db }) {
  const tables = await db.introspection.getTables();
  const rows = await Promise.all(
    tables.map(({ name }) => db.selectFrom(name).selectAll().execute()),
  );
  const text = rows.flat().flatMap(Object.values).map(String).join('\n');
  return SECRETS.filter((secret) => text.includes(secret));
}

function secretsInFiles({ settings: { DATA_DIR } }, secrets = SECRETS) {
  const files = readdirSync(DATA_DIR).map((name) => readFileSync(join(DATA_DIR, name)));
  return secrets.filter((secret) => files.some((bytes) => bytes.includes(secret)));
}

const auditOf = async (app) =>
  (await app.desk('/audit')).body.items.map(({ actor, summary }) => `${actor}: ${summary}`);

describeOnEachDatabase('erasure', ({ startApp }) => {
  test('a person goes from every table in one action, and the record says only who did it', async () => {
    const app = await startApp();
    const recruiter = await joinByInvitation(app, await joinAsOwner(app));
    const key = await addPerson(app);
    await app.apply({ name: 'Test Bystander' });
    await app.services.jobs.add(app.db, { type: 'later', submissionKey: key, isOutbound: true });
    await app.desk(`/export/applications.csv?q=namesecret&email=${PERSON.email}`);
    expect(await secretsInTables(app)).toEqual(SECRETS);

    const { body } = await recruiter.desk('/erasures', {
      json: { email: ' MAILSECRET@example.com' },
    });

    expect(body).toEqual({ applications: 1, messages: 1 });
    expect(await secretsInTables(app)).toEqual([]);
    const jobs = app.db.selectFrom('jobs').selectAll().where('submission_key', '=', key);
    expect(await jobs.execute()).toEqual([]);
    expect((await app.desk('/applications?q=bystander')).body.total).toBe(1);
    expect((await auditOf(app))[0]).toBe(
      `${RECRUITER.name}: Erased a person: application 1 and message 2.`,
    );
    expect((await recruiter.desk('/audit')).status).toBe(403);
  });

  test('one record is erased by its number, once, and only as its own kind', async () => {
    const app = await startApp();
    await addPerson(app);
    const statusOf = async (path) => (await app.desk(path, DELETE)).status;

    for (const path of ['/applications/2', '/messages/1', '/messages/99', '/messages/x']) {
      expect(await statusOf(path), path).toBe(404);
    }
    expect([await statusOf('/applications/1'), await statusOf('/applications/1')]).toEqual([
      204, 204,
    ]);
    expect(await app.messages()).toHaveLength(1);
    expect(await statusOf('/messages/2')).toBe(204);

    expect(await auditOf(app)).toEqual([
      'API token: Erased message 2.',
      'API token: Erased application 1.',
    ]);
    const page = (await app.desk('/audit?limit=1')).body;
    expect((await app.desk(`/audit?cursor=${page.next}`)).body.items).toMatchObject([
      { auditId: 1 },
    ]);
    expect((await app.desk('/erasures', { json: { email: '%' } })).body.code).toBe('invalid');
  });

  test('neither a replay nor a CV that was being read brings anything back', async () => {
    const app = await startApp();
    const read = vi.spyOn(CvReader.prototype, 'read').mockImplementationOnce(async () => {
      await app.desk('/applications/1', DELETE);
      return { text: 'cvsecret', problem: null };
    });
    onTestFinished(() => read.mockRestore());
    const key = randomUUID();
    const first = await app.apply(APPLICATION, { key });
    await app.runner.drain();

    const replay = await app.apply(APPLICATION, { key });
    await app.desk('/applications/1/notes', { json: { text: 'notesecret' } });

    expect(replay.status).toBe(200);
    expect(replay.body).toEqual({ ...first.body, screeningUrl: undefined });
    expect(await secretsInTables(app)).toEqual([]);
  });

  test('the retention period erases what is older, with CVs that no application claimed', async () => {
    const app = await startApp({ RETENTION_DAYS: '30' });
    await addPerson(app);
    for (let count = 0; count < 25; count++) await app.contact();
    const { cv: bytes } = rtf('cvsecret');
    const stray = { name: 'stray.doc', format: 'rtf', sha256: sha256(bytes), bytes };
    await app.services.store.transaction((trx) =>
      addCv(app.services, { trx, key: randomUUID() }, 'kiosk-link', stray),
    );
    await app.runner.drain();

    app.clock.advance(29 * DAY_MS);
    await app.contact({ name: 'Test Recent' });
    await app.runner.drain();
    expect(await countRows(app.db, 'messages')).toBe(27);
    app.clock.advance(2 * DAY_MS);
    await app.runner.drain();

    expect(await app.messages()).toMatchObject([{ name: 'Test Recent' }]);
    expect(await secretsInTables(app)).toEqual([]);
    expect((await auditOf(app)).at(-1)).toBe(
      'Retention period: Erased after 30 days: application 1.',
    );
    expect((await app.desk('/audit')).body.retentionDays).toBe(30);
  });

  test('turning the retention period off stops it', async () => {
    const before = await startApp({ RETENTION_DAYS: '1' });
    await before.contact();
    await before.stop();

    const app = await startApp({ ...before.settings, RETENTION_DAYS: '0' });
    app.clock.advance(400 * DAY_MS);
    await app.runner.drain();

    expect(await app.messages()).toHaveLength(1);
  });
});

test("an erased person is in none of SQLite's files by the time of the answer", async () => {
  const app = await startOnSqlite();
  await addPerson(app);
  await app.apply({ name: 'Test Bystander' });
  await app.runner.drain();
  await app.runner.stop(0);
  expect(secretsInFiles(app)).toEqual(SECRETS);

  await app.desk('/erasures', { json: { email: PERSON.email } });

  expect(secretsInFiles(app, [...SECRETS, 'Bystander'])).toEqual(['Bystander']);
});

test('a backup that is reading only delays that', async () => {
  const app = await startOnSqlite();
  await addPerson(app);
  const backup = new Database(app.services.store.sqlitePath);
  backup.exec('begin; select * from applications');

  await app.desk('/erasures', { json: { email: PERSON.email } });
  await app.runner.drain();
  backup.close();
  expect(secretsInFiles(app)).not.toEqual([]);
  app.clock.advance(60_000);
  await app.runner.drain();

  expect(secretsInFiles(app)).toEqual([]);
});

test('no erased word is left as a signpost in the index, which still finds the others', async () => {
  const app = await startOnSqlite();
  await app.runner.stop(0);
  const wordsOf = (person) => Array.from({ length: 300 }, (_, at) => `w${at}person${person}`);
  const people = Array.from('abcdefghijklmnopqrstuvwxyz');
  // Each word follows its own stem, so a signpost to it has to spell the stem out.
  for (const person of people) {
    const words = wordsOf(person).flatMap((word) => [word, `${word}s`]);
    await app.contact({ message: words.join(' ') });
  }
  const isErased = (person) => people.indexOf(person) % 2 === 0;

  for (const person of people.filter(isErased)) {
    await app.desk(`/messages/${people.indexOf(person) + 1}`, DELETE);
  }

  const signposts = await app.db.selectFrom('search_index_idx').select('term').execute();
  const owners = signposts.flatMap(({ term }) => /person(.)/.exec(String(term))?.[1] ?? []);
  expect(owners.length).toBeGreaterThan(0);
  expect(owners.filter(isErased)).toEqual([]);
  const { rows } = await sql`pragma integrity_check`.execute(app.db);
  expect(rows).toEqual([{ integrity_check: 'ok' }]);
  for (const person of people) {
    const query = wordsOf(person).slice(100, 120).join('+');
    expect((await app.desk(`/messages?q=${query}`)).body.total).toBe(isErased(person) ? 0 : 1);
  }
});
