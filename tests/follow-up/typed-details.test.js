import { expect, test } from 'vitest';
import { columnsFor } from '../../server/store/columns.ts';
import { rereadContacts } from '../../server/store/migrations/012-reread-contacts.ts';
import { makePdf } from '../support/documents.js';
import { countRows, describeOnEachDatabase } from '../support/test-app.js';
import { CONSENT } from './outside.js';
import { startScene } from './scene.js';

describeOnEachDatabase('what was typed is read as it was meant', ({ startApp, dialect }) => {
  test('in the greeting, the email, the download and an erasure', async () => {
    const { app, vapi, mail, ...scene } = await startScene(startApp);
    const email = 'Ana Prueba <ana.o’test@example.com>';
    await scene.apply({ name: 'Ms Ana Prueba', email, callConsentText: CONSENT });
    expect(vapi.calls[0].assistant.firstMessage).toMatch(/^Hello Ana,/);
    expect(mail.to("ana.o'test@example.com")).toHaveLength(1);
    const json = { email: "Ana.O'Test@example.com" };
    expect((await app.desk('/erasures', { json })).body).toEqual({
      applications: 1,
      messages: 0,
      sentTo: ['your webhook'],
    });

    for (const cvName of ['Tess Testwick CV', 'CV.pdf (1)', 'CV.docx']) {
      const { body } = await app.apply({ cv: await makePdf(), cvName });
      const { headers } = await app.desk(`/applications/${body.applicationId}/cv`);
      expect(headers.get('Content-Disposition')).toContain(`${cvName}.pdf`);
    }
  });

  test('stored details are read again, and that calls nobody and sends nothing', async () => {
    const { app, vapi } = await startScene(startApp);
    const { db } = app;
    await app.runner.stop(0);
    const stored = [
      ['+44 | 207 946 0958', '+12079460958', '+442079460958'],
      ['202·555·0199', null, '+12025550199'],
      ['06 39 98 12 34', '+10639981234', null],
      ['020 7946 0111', '+442079460111', '+442079460111'],
      ['202 555 0143', '+12025550143', '+12025550143'],
    ];
    const email = 'o’test@example.com';
    for (const [phone, misread] of stored) {
      await app.apply({ phone, email, callConsentText: CONSENT });
      const asStored = { phone_e164: misread, email_normalised: email };
      await db.updateTable('applications').set(asStored).where('phone', '=', phone).execute();
    }
    const untouched = async () => [
      await db.selectFrom('submissions').selectAll().orderBy('id').execute(),
      await countRows(db, 'jobs'),
    ];
    const before = await untouched();

    await rereadContacts(db, columnsFor(dialect), app.services.settings);

    expect(await untouched()).toEqual(before);
    const rows = await db.selectFrom('applications').selectAll().orderBy('id').execute();
    expect(rows.map((row) => [row.phone_e164, row.email_normalised])).toEqual(
      stored.map(([, , number]) => [number, "o'test@example.com"]),
    );
    const next = await startApp(app.settings, { startsAt: app.clock.now() });
    await next.runner.drain();
    expect(vapi.calls.map((call) => call.customer.number)).toEqual(['+12025550143']);
    const { items } = (await next.desk('/follow-up')).body.needingPerson;
    expect(items.filter(({ why }) => why.includes('misread'))).toHaveLength(3);
  });
});
