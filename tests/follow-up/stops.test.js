import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../server/contract/time.ts';
import { columnsFor } from '../../server/store/columns.ts';
import { keepStopsByNumber } from '../../server/store/migrations/011-stops-by-number.ts';
import { APPLICANT } from '../support/api-client.js';
import { makePdf } from '../support/documents.js';
import { runHirebell } from '../support/server-process.js';
import { describeOnEachDatabase, startApp as startOnSqlite } from '../support/test-app.js';
import { CONSENT } from './outside.js';
import { numbered, startScene } from './scene.js';
import { NOT_ANSWERED } from './vapi-stand-in.js';

const KIOSK = { tabletId: 'test-tablet' };
const stop = (scene, id, isStopped = true) =>
  scene.act(`/records/${id}/stop`, { isStopped }, 'PUT');
const release = async (scene, ...applicationIds) =>
  (await scene.act('/releases', { applicationIds })).body.count;

describeOnEachDatabase('standing consent', ({ startApp, dialect }) => {
  test('a stop outlives erasure, and once lifted does not read as a stop', async () => {
    const { app, vapi, ...scene } = await startScene(startApp);
    const [first, second] = [await scene.apply(KIOSK), await scene.apply(KIOSK)];
    await stop(scene, first);
    await app.desk(`/applications/${first}`, { method: 'DELETE' });
    await release(scene, second);
    expect((await scene.screening(second)).state).toBe('writing');
    const third = await scene.apply();
    expect(vapi.calls).toEqual([]);

    await stop(scene, second, false);
    const note = expect.stringContaining('was lifted');
    expect(await scene.screening(third)).toMatchObject({ note, isReleasable: true });
    expect((await app.desk('/follow-up')).body.needingPerson.items).toMatchObject([
      { why: expect.stringContaining('stopped at the time') },
    ]);
    expect(await release(scene, third)).toBe(1);
    expect(vapi.calls).toHaveLength(1);
  });

  test('asking for erasure without a consent stops the number, until a later consent', async () => {
    const { app, vapi, ...scene } = await startScene(startApp);
    const declined = await scene.apply({ callConsentText: '' });
    const held = await scene.apply(KIOSK);
    await scene.useLink('erasure-request', APPLICANT.email);
    await app.desk(`/applications/${declined}`, { method: 'DELETE' });
    await release(scene, held);
    expect(vapi.calls).toEqual([]);
    await scene.apply();
    expect(vapi.calls).toHaveLength(1);
  });

  test('a late correction of the number’s country alone hands its call to a person', async () => {
    const { app, ...scene } = await startScene(startApp);
    const [key, cv] = [randomUUID(), await makePdf()];
    const fields = { ...CONSENT, ...KIOSK, phone: '202 555 0143', phoneCountry: 'US', cv };
    const id = await scene.apply(fields, { key });

    await app.apply(fields, { key });
    expect((await scene.screening(id)).isHandedOver).toBe(false);
    await app.apply({ ...fields, phoneCountry: 'DE' }, { key });
    expect((await scene.screening(id)).isHandedOver).toBe(true);
  });

  test('a correction that comes too late hands that one call to a person', async () => {
    const { app, vapi, ...scene } = await startScene(startApp);
    const cv = await makePdf();
    async function correct(n, changes, stamps = KIOSK) {
      const [key, fields] = [randomUUID(), { ...CONSENT, ...numbered(n), ...stamps, cv }];
      const id = await scene.apply(fields, { key });
      const resend = async () => (await app.apply({ ...fields, ...changes }, { key })).status;
      return { id, status: await resend(), resend };
    }
    const all = [
      await correct(1, { phone: numbered(9).phone }),
      await correct(2, { callConsentText: undefined }),
      await correct(3, {}),
      await correct(4, { phone: '(202) 555-0104' }),
      await correct(5, { callConsentText: '' }, {}),
    ];
    expect(all.map(({ status }) => status)).toEqual([422, 200, 200, 422, 200]);
    await scene.finishCall(NOT_ANSWERED);
    await scene.pass(3 * HOUR);
    expect(await release(scene, ...all.map(({ id }) => id))).toBe(2);
    await scene.apply(numbered(1));
    const called = vapi.calls.map(({ customer }) => customer.number.at(-1));
    expect(called.toSorted((a, b) => a - b).join('')).toBe('1345');
    expect((await app.desk('/follow-up')).body.needingPerson.total).toBe(3);

    const timeline = await scene.timeline(all[0].id);
    await all[0].resend();
    expect(await scene.timeline(all[0].id)).toEqual(timeline);
    await app.desk(`/applications/${all[0].id}`, { method: 'DELETE' });
    expect(await all[0].resend()).toBe(200);
  });

  test('the stops, requests for erasure and misread calls of 0.1.0 are migrated', async () => {
    const { app, ...scene } = await startScene(startApp);
    const held = [];
    for (const n of [1, 2]) held.push(await scene.apply({ ...numbered(n), ...KIOSK }));
    const declined = await scene.apply({ ...numbered(2), callConsentText: '' });
    const { key } = await app.services.records.find(app.db, 'application', declined);
    const misread = await scene.apply(numbered(3));
    await scene.finishCall();
    const at = app.clock.now().toISOString();
    for (const statement of [
      sql`alter table screenings drop column handed_over`,
      sql`alter table screenings drop column failed_letter`,
      sql`alter table call_stops rename column number_hash to number`,
      sql`insert into call_stops values ('another', '+12025550101', 'staff', ${at})`,
      sql`insert into erasure_requests values (${key}, ${at})`,
      sql`update call_attempts set ended_reason = 'assistant-not-valid'`,
    ]) {
      await statement.execute(app.db);
    }
    await keepStopsByNumber(app.db, columnsFor(dialect));
    const screenings = await Promise.all(held.map(scene.screening));
    expect(screenings).toMatchObject([{ stoppedBy: 'staff' }, { stoppedBy: 'applicant' }]);
    expect((await scene.screening(misread)).attempts).toMatchObject([{ state: 'failed' }]);
  });
});

test(
  'stops outlive a restore of a backup that lacks their application and their secret',
  { tags: 'slow' },
  async () => {
    const { app, ...scene } = await startScene(startOnSqlite);
    const held = [];
    for (const n of [1, 2]) held.push(await scene.apply({ ...numbered(n), ...KIOSK }));
    await stop(scene, await scene.apply({ ...numbered(1), ...KIOSK }));
    const backup = /to (.+)\n/.exec((await runHirebell(['backup'], app.settings)).stdout)[1];
    await app.db.deleteFrom('secrets').where('name', 'like', 'call-stops.%').execute();
    await stop(scene, await scene.apply({ ...numbered(2), ...KIOSK }));
    await app.stop();
    expect(await runHirebell(['restore', backup], app.settings)).toMatchObject({ code: 0 });

    const restored = await startOnSqlite(app.settings, { startsAt: +app.clock.now() + DAY });
    for (const id of held) {
      expect((await restored.desk(`/follow-up/records/${id}`)).body.screening.stoppedBy).toBe(
        'staff',
      );
    }
  },
);
