import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../server/contract/time.ts';
import { joinAsOwner, OWNER } from '../desk/accounts.js';
import { APPLICANT, applicationForm } from '../support/api-client.js';
import { makePdf } from '../support/documents.js';
import { describeOnEachDatabase } from '../support/test-app.js';
import { ownLinkIn } from './mail-server.js';
import { STAFF } from './outside.js';
import { apiPathOf, numbered, startScene } from './scene.js';

const NO_CALLS = { VAPI_PHONE_NUMBER_ID: '' };

describeOnEachDatabase('email', ({ startApp }) => {
  test('nothing that the sender typed is in any email, and a message gets no reply', async () => {
    const { app, mail, ...scene } = await startScene(startApp, {
      MAIL_FROM: 'Example Jobs <jobs@example.com>',
    });
    const typed = 'Spamword';
    await scene.apply({
      name: `${typed}\r\nBcc: other@example.com`,
      role: typed,
      linkedin: `${typed}.example.com`,
      cvName: `${typed}.pdf`,
      callConsentText: typed,
    });
    await scene.finishCall({ answers: ['yes', 'unclear', typed] });
    await app.contact({ name: typed, message: typed });
    await scene.pass(2 * MINUTE);
    expect(
      mail.mails.flatMap(({ recipients }) => recipients).sort((a, b) => a.localeCompare(b)),
    ).toEqual([APPLICANT.email, APPLICANT.email, STAFF, STAFF]);
    for (const { headerLines, text, html, from } of mail.mails) {
      expect(JSON.stringify([headerLines, text, html])).not.toMatch(/spamword/i);
      expect(from.value).toEqual([{ name: 'Example Jobs', address: 'jobs@example.com' }]);
    }
  });

  test('one mailbox gets three receipts a day, however it is spelled', async () => {
    const { app, mail, ...scene } = await startScene(startApp, { ...NO_CALLS, STAFF_EMAILS: '' });
    const spellings = ['victim', 'VICTIM', 'victim+1', 'vic.tim', 'v.ictim+2', 'victim'];
    const answers = await Promise.all(
      spellings.map((local) => app.apply({ email: `${local}@example.com` })),
    );
    await app.runner.drain();
    expect(mail.mails).toHaveLength(3);

    const views = await Promise.all(answers.map(({ body }) => scene.followUp(body.applicationId)));
    const withheld = views.flatMap(({ jobs }) => jobs).find(({ state }) => state === 'failed');
    expect(withheld.problem).toContain('too many applications have used this address');
    await scene.pass(DAY);
    expect(mail.mails).toHaveLength(3);
    await scene.act(`/jobs/${withheld.jobId}/retry`);
    expect(mail.mails).toHaveLength(4);
  });

  test('a tablet’s sync is one digest to the desk’s accounts, from two instances', async () => {
    const { app, mail, ...scene } = await startScene(startApp, { ...NO_CALLS, STAFF_EMAILS: '' });
    await joinAsOwner(app);
    const other = await scene.addInstance();
    const instances = [app, other];
    const receipts = [(await app.contact({ tabletId: 'test-tablet', sequence: 1 })).body];
    for (let sequence = 2; sequence <= 7; sequence++) {
      receipts.push(
        (
          await instances[sequence % 2].apply({
            ...numbered(sequence),
            tabletId: 'test-tablet',
            sequence,
          })
        ).body,
      );
      await scene.pass(8 * SECOND);
    }
    await scene.pass(MINUTE);
    await scene.pass(MINUTE);
    const digests = mail.to(OWNER.email);
    expect(digests).toMatchObject([
      { subject: 'From the kiosk: 6 new applications and 1 new message' },
    ]);
    for (const { reference, applicationId, messageId } of receipts) {
      expect(digests[0].text).toContain(reference);
      expect((await scene.followUp(applicationId ?? messageId)).jobs).toContainEqual(
        expect.objectContaining({ label: 'The alert to staff', state: 'done' }),
      );
    }
  });

  test('a flood from the site is at most one alert a minute', async () => {
    const { app, mail, ...scene } = await startScene(startApp, NO_CALLS);
    for (let n = 0; n < 5; n++) {
      await app.contact();
      await scene.pass(SECOND);
    }
    await scene.pass(MINUTE);
    expect(mail.to(STAFF).map(({ subject }) => subject)).toEqual([
      '1 new message',
      '4 new messages',
    ]);
  });

  test('an address that the mail server refuses fails at once, and says so without quoting it', async () => {
    const { mail, ...scene } = await startScene(startApp, NO_CALLS);
    mail.unknownAddresses.push(APPLICANT.email);
    const id = await scene.apply();
    expect(await scene.timeline(id)).toContain(
      'The receipt email failed. The mail server refused the address (550).',
    );
  });

  test('the applicant’s link shows nothing typed, adds CVs to a cap, and asks for erasure', async () => {
    const { app, mail, ...scene } = await startScene(
      startApp,
      {},
      { startsAt: '2027-03-02T23:00:00-05:00' },
    );
    const id = await scene.apply();
    const other = await scene.apply(numbered(1));
    const path = apiPathOf(ownLinkIn(mail.to(APPLICANT.email)[0]));
    const { body } = await app.request(path);
    expect(body).toMatchObject({ cvCount: 1, calls: 'allowed', isErasureRequested: false });
    expect(JSON.stringify(body)).not.toMatch(/Test Applicant|applicant@|555 ?0143/);
    for (const wrong of [
      path.slice(0, -1),
      path.replace(`/${id}-`, `/${other}-`),
      '/api/my-application/99999999999-%00',
    ]) {
      expect((await app.request(wrong)).status).toBe(404);
    }
    expect((await app.request(`${path}/stop-calls`)).status).toBe(405);

    const upload = async (cv) =>
      (await app.request(`${path}/cv`, { method: 'POST', body: await applicationForm({ cv }) }))
        .status;
    const statuses = [await upload(null), await upload(Buffer.from('Not a document.'))];
    for (const text of ['One', 'Two', 'Three', 'Three', 'Four'])
      statuses.push(await upload(await makePdf(text)));
    expect(statuses).toEqual([400, 415, 200, 200, 200, 200, 409]);

    for (const _ of ['once', 'twice'])
      await app.request(`${path}/erasure-request`, { method: 'POST' });
    await scene.pass(2 * MINUTE);
    expect((await app.request(path)).body).toMatchObject({
      cvCount: 4,
      calls: 'stopped',
      isErasureRequested: true,
    });
    expect(mail.to(STAFF).at(-1).subject).toMatch(/^1 request for erasure/);
    expect((await app.desk('/follow-up')).body.needingPerson.items).toMatchObject([
      { applicationId: id, why: 'The applicant asks for erasure.' },
    ]);
  });
});
