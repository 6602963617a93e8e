import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { cookieClient, joinAsOwner, OWNER } from '../../tests/desk/accounts.js';
import { describeOnEachDatabase, startApp } from '../../tests/support/test-app.js';
import { HOUR } from '../contract/time.ts';
import { describeCv } from '../destinations/webhook/cv-links.ts';
import { findCv } from '../records/cvs.ts';

const entries = async (app, query = '') =>
  (await app.desk(`/audit?${query}`)).body.items
    .map(({ actor, summary }) => `${actor}: ${summary}`)
    .toReversed();

describeOnEachDatabase('CVs in the audit record', ({ startApp }) => {
  test('every way out is recorded, once an hour, and buries no export', async () => {
    const app = await startApp();
    await app.apply({ cvName: 'Test Applicant.pdf' });
    await app.desk('/export/applications.csv');
    const owner = await joinAsOwner(app);
    const { url } = await describeCv(app.services, await findCv(app.db, 1));

    await app.desk('/applications/1/cv', { method: 'HEAD' });
    await app.desk('/applications/2/cv');
    for (let round = 0; round < 2; round++) {
      await owner.desk('/applications/1/cv/view');
      await owner.desk('/applications/1/cv');
      await app.request(new URL(url).pathname);
    }
    app.clock.advance(HOUR);
    await owner.desk('/cvs/1');

    expect(await entries(app, 'topic=cvs')).toEqual([
      'Test Owner: Viewed the CV of application 1.',
      'Test Owner: Downloaded the CV of application 1.',
      'Webhook link: Downloaded the CV of application 1.',
      'Test Owner: Downloaded the CV of application 1.',
    ]);
    expect(await entries(app, 'topic=data&limit=1')).toEqual([
      'API token: Exported 1 application as csv.',
    ]);
    expect(await entries(app)).toHaveLength(6);
  });
});

test('staff sign in and read a CV when the audit record has no room to grow', async () => {
  const app = await startApp();
  await app.apply();
  await joinAsOwner(app);
  await app.runner.drain();
  // Each entry asks for more pages than the file may have.
  await sql`create trigger fill after insert on audit
    begin insert into secrets values ('filler', zeroblob(50000000)); end`.execute(app.db);
  await sql`pragma max_page_count = 1000`.execute(app.db);

  const owner = cookieClient(app.url);
  expect((await owner.signIn(OWNER)).status).toBe(200);
  expect((await owner.desk('/applications/1/cv')).status).toBe(200);
  expect(app.logged().match(/audit entry not written/g)).toHaveLength(2);
});
