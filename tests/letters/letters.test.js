import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, SECOND } from '../../server/contract/time.ts';
import { joinAsOwner, OWNER } from '../desk/accounts.js';
import { ownLinkIn, startMailServer } from '../follow-up/mail-server.js';
import { apiPathOf } from '../follow-up/scene.js';
import { createOpening, DRIVER } from '../openings/samples.js';
import { makePdf } from '../support/documents.js';
import { runHirebell } from '../support/server-process.js';
import { countRows, describeOnEachDatabase, startApp } from '../support/test-app.js';

const TEXT = { subject: 'News from {{company}}', body: 'Hello {{givenName}}, about {{opening}}.' };
const DELETE = { method: 'DELETE' };
const address = (n) => `person${n}@example.com`;

async function startDesk(start) {
  const mail = await startMailServer();
  onTestFinished(mail.close);
  const settings = { SMTP_URL: mail.url, COMPANY_NAME: 'Example Ltd', RATE_LIMIT_PER_MINUTE: '0' };
  const desk = {
    mail,
    app: await start(settings),
    apply: async (n, fields) => {
      const person = { name: `Test${n} Applicant`, email: address(n), ...fields };
      return (await desk.app.apply(person)).body.applicationId;
    },
    send: (json, key) => desk.app.desk('/emails', { json: { ...TEXT, ...json }, key }),
    pass: async (ms = 31 * SECOND) => {
      await desk.app.runner.drain();
      desk.app.clock.advance(ms);
      await desk.app.runner.drain();
    },
    letters: () => mail.mails.filter(({ headers }) => !headers.has('auto-submitted')),
    record: async (id) => (await desk.app.desk(`/applications/${id}`)).body,
    noted: async (id) =>
      (await desk.record(id)).timeline.filter(({ type }) => type === 'letter-sent'),
    lastJob: async (id) => (await desk.app.desk(`/follow-up/records/${id}`)).body.jobs.at(-1),
  };
  return desk;
}

const contract = async () => ({
  name: 'Contract.pdf',
  content: Buffer.from(await makePdf('A made-up contract')).toString('base64'),
});

describeOnEachDatabase('writing to applicants', ({ startApp }) => {
  test(
    'a rejection to 50 people in three languages, sent twice by accident, arrives once each',
    { tags: 'slow' },
    async () => {
      const { app, apply, pass, letters, record, noted } = await startDesk(startApp);
      const locales = ['en', 'de', 'fr'];
      const ids = await Promise.all(
        Array.from({ length: 50 }, (_, n) => apply(n, { locale: locales[n % 3] })),
      );
      ids.push(await apply(0, { email: ' PERSON0@example.com' }));
      const owner = await joinAsOwner(app);
      const { items } = (await owner.desk('/email-templates')).body;
      const texts = Object.fromEntries(
        items.filter(({ kind }) => kind === 'rejection').map(({ locale, text }) => [locale, text]),
      );
      const json = { ids, ...texts.en, texts, status: 'rejected' };
      const preview = (await owner.desk('/emails/preview', { json })).body;

      const key = randomUUID();
      const press = (key) => owner.desk('/emails', { json, key });
      const [first, replay, otherTab] = await Promise.all([press(key), press(key), press()]);
      expect([first.status, replay.body]).toEqual([202, first.body]);
      expect(first.body.people + otherTab.body.people).toBe(50);
      await pass();
      expect((await press()).body.leftOut.map(({ reason }) => reason)).toEqual(
        Array(51).fill('already-written'),
      );
      await pass();

      const seen = letters().map(({ recipients, subject, text }) => [
        recipients.join(),
        subject,
        text,
      ]);
      expect(seen).toHaveLength(50);
      expect(seen).toEqual(
        expect.arrayContaining(preview.letters.map(({ to, subject, text }) => [to, subject, text])),
      );
      expect(new Set(seen.map(([to]) => to.toLowerCase())).size).toBe(50);
      const textTo = (n) => seen.find(([to]) => to === address(n))[2];
      expect(textTo(3)).toMatch(/^Hello Test3,\n\nThank you for your application, and/);
      expect(textTo(1)).toMatch(
        /^Guten Tag Test1 Applicant,\n\nvielen Dank für Ihre Bewerbung und/,
      );
      expect(textTo(2)).toMatch(/^Bonjour Test2 Applicant,[^]*Example Ltd\n$/);
      for (const { replyTo } of letters())
        expect(replyTo.value).toEqual([{ name: OWNER.name, address: OWNER.email }]);
      expect((await app.desk('/applications?status=rejected')).body.total).toBe(51);
      for (const id of [ids[0], ids[50]])
        expect(await noted(id)).toMatchObject([{ actor: OWNER.name }]);
      expect((await record(ids[1])).status).toBe('rejected');
    },
    60_000,
  );

  test('undo takes back the email and the status, for half a minute', async () => {
    const { app, apply, send, pass, letters, record, lastJob } = await startDesk(startApp);
    const json = { ids: [await apply(1)], status: 'rejected', attachment: await contract() };
    const { key } = (await send(json)).body;
    await app.desk(`/follow-up/jobs/${(await lastJob(1)).jobId}/retry`, { method: 'POST' });
    await pass(15 * SECOND);
    expect((await app.desk('/emails/waiting')).body.items).toMatchObject([
      { key, people: 1, name: 'Test1 Applicant' },
    ]);
    for (const press of [1, 2])
      expect((await app.desk(`/emails/${key}`, DELETE)).status, press).toBe(204);
    expect((await send(json, key)).body.isUndone).toBe(true);
    await pass();
    expect([letters(), (await record(1)).status]).toEqual([[], 'new']);
    expect(await countRows(app.db, 'mailing_attachments')).toBe(0);

    const again = (await send(json)).body;
    await pass();
    expect((await app.desk(`/emails/${again.key}`, DELETE)).body.code).toBe('conflict');
    expect(letters()).toHaveLength(1);
    expect(letters()[0].text).toBe('Hello Test1, about the position.\n');
    expect(letters()[0].attachments[0].content.toString('base64')).toBe(json.attachment.content);
    expect(await countRows(app.db, 'mailing_attachments')).toBe(0);
  });

  test('nothing goes to whoever asks for erasure, is erased or is hired during the wait', async () => {
    const { app, mail, apply, send, pass, letters, record, lastJob } = await startDesk(startApp);
    const [asksFirst, other, erased, hired] = [
      await apply(1),
      await apply(2),
      await apply(3),
      await apply(4),
    ];
    await pass();
    const asksLater = await apply(2);
    const ask = (n) =>
      app.request(`${apiPathOf(ownLinkIn(mail.to(address(n))[0]))}/erasure-request`, {
        method: 'POST',
      });
    expect((await ask(1)).status).toBe(200);
    const ids = [asksFirst, asksLater, erased, hired, 999];
    const { body } = await send({ ids, status: 'rejected', attachment: await contract() });
    expect(body.leftOut).toEqual([
      { applicationId: 999, reason: 'not-found' },
      { applicationId: asksFirst, reason: 'asked-for-erasure' },
    ]);
    await ask(2);
    await app.desk(`/applications/${erased}`, DELETE);
    await app.desk('/applications', { method: 'PATCH', json: { ids: [hired], status: 'hired' } });
    await pass();

    expect(letters()).toEqual([]);
    expect((await lastJob(asksLater)).problem).toMatch(/asked for erasure/);
    expect((await lastJob(hired)).problem).toMatch(/marked the application as hired/);
    for (const id of [other, asksLater]) expect((await record(id)).status).toBe('new');
    await app.desk(`/applications/${asksLater}`, DELETE);
    expect(await countRows(app.db, 'mailing_attachments')).toBe(1);
    await app.desk(`/applications/${hired}`, DELETE);
    for (const table of ['letters', 'mailing_attachments'])
      expect(await countRows(app.db, table)).toBe(0);
  });

  test('an owner edits a template, and a stale edit is refused', async () => {
    const app = await startApp();
    const path = '/email-templates/offer/es';
    const put = (json) => app.desk(path, { method: 'PUT', json });
    const { revision, standard } = (await app.desk(path)).body;
    expect((await put({ ...TEXT, basedOn: revision })).body.text).toEqual(TEXT);
    expect((await put({ ...standard, basedOn: revision })).status).toBe(409);
    expect((await put({ ...TEXT, body: '{{pay}}' })).status).toBe(400);
    expect((await put(standard)).body.revision).toBe(revision);
    const { items } = (await app.desk('/email-templates')).body;
    expect(new Set(items.map(({ text }) => text.body)).size).toBe(16);
    for (const { text } of items) expect((await put(text)).status).toBe(200);
  });
});

test('what an applicant typed stays text in a subject, a header and a calendar file', async () => {
  const { app, apply, send, pass, letters } = await startDesk(startApp);
  const name = 'Tess";X=1\r\nBcc: x\r\nEND:VEVENT, <b>';
  const encoded = '=?utf-8?Q?Forged=0D=0A?=';
  const ids = [await apply(1, { name }), await apply(2, { name: encoded })];
  const startsAt = `${app.clock.now().getFullYear() + 2}-03-02T09:30:00+01:00`;
  const meeting = { startsAt, timeZone: 'Europe/Berlin', minutes: 45, place: 'Room 1, Testville' };
  const invitation = { type: 'meeting', ...meeting, interviewer: 'lead@example.com' };
  await send({ ids, subject: 'For {{name}}', body: '{{name}}', invitation, replyTo: OWNER.email });
  await pass();

  const line = 'Tess";X=1 Bcc: x END:VEVENT, <b>';
  const about = (subject) => letters().find((mail) => mail.subject === subject);
  const [own, copy] = [about(`For ${line}`), about(`Interview: ${line}`)];
  expect(letters()).toHaveLength(4);
  expect(about(`For ${encoded}`).recipients).toEqual([address(2)]);
  expect([own.recipients, copy.recipients]).toEqual([[address(1)], ['lead@example.com']]);
  expect(own.headers.has('bcc')).toBe(false);
  expect(own.html).not.toContain('<b>');
  expect(own.text).toMatch(/March 2, .*9:30.AM GMT\+1 \(45 minutes\)\nWhere: Room 1, Testville/);
  const [ics, icsCopy] = [own, copy].map(({ attachments }) =>
    attachments[0].content
      .toString()
      .replace(/\r?\n /g, '')
      .split(/\r?\n/),
  );
  expect(icsCopy).toContain(String.raw`SUMMARY:Interview: Tess"\;X=1 Bcc: x END:VEVENT\, <b>`);
  expect(icsCopy.filter((one) => one.startsWith('END:VEVENT'))).toHaveLength(1);
  const withoutSummary = (lines) => lines.filter((one) => !one.startsWith('SUMMARY'));
  expect(withoutSummary(ics)).toEqual(withoutSummary(icsCopy));
  expect(ics.join('\n')).toMatch(
    /METHOD:REQUEST[^]*DTSTART:\d{4}0302T083000Z\nDTEND:\d{4}0302T091500Z/,
  );
});

test('bad input is refused before anything goes, and so is a send with no mail server', async () => {
  const { apply, send, pass, letters } = await startDesk(startApp);
  const ids = [await apply(1)];
  const past = {
    type: 'meeting',
    startsAt: '2001-01-01T10:00:00Z',
    timeZone: 'UTC',
    minutes: 30,
    place: 'Here',
  };
  for (const [json, message] of [
    [{ body: 'Hello {{salary}}' }, '{{salary}} is not a placeholder'],
    [{ texts: { de: { ...TEXT, subject: '{{Name}}' } } }, '{{Name}} is not a placeholder'],
    [{ body: '{{invitation}}' }, 'not an invitation'],
    [{ invitation: past }, 'has passed'],
    [{ attachment: { name: 'a.pdf', content: btoa('plain') } }, 'PDF or Word'],
    [{ attachment: { name: 'a.pdf', content: 'AAAA'.repeat(3_600_000) } }, 'limit of 10 MB'],
  ]) {
    expect((await send({ ids, ...json })).body.message).toContain(message);
  }
  await pass();
  expect(letters()).toEqual([]);
  const key = randomUUID();
  await send({ ids }, key);
  expect((await send({ ids, subject: 'Other' }, key)).body.code).toBe('key-reused');
  const off = await (await startApp()).desk('/emails', { json: { ids, ...TEXT } });
  expect([off.status, off.body.message]).toEqual([409, expect.stringContaining('SMTP_URL')]);
});

test('an outage shows in the banner, and the invitation follows with its opening’s link', async () => {
  const { app, mail, apply, send, pass, letters, noted, lastJob } = await startDesk(startApp);
  const id = await apply(1, { openingId: (await createOpening(app, DRIVER)).openingId });
  await pass();
  mail.refusal = [554, 'Relay access denied'];
  await send({ ids: [id], status: 'interview', invitation: { type: 'booking-link' } });
  await pass();
  expect(await lastJob(id)).toMatchObject({ label: 'The email from staff', state: 'retrying' });
  expect((await app.desk('/follow-up/health')).body.failing).toMatchObject([
    { name: 'Email', waiting: 1 },
  ]);
  expect(await noted(id)).toEqual([]);
  mail.refusal = null;
  await pass(DAY);
  expect(letters().map(({ text }) => text)).toEqual([
    `Hello Test1, about Van driver.\n\nChoose a time for your interview: ${DRIVER.interviewUrl}\n`,
  ]);
});

test(
  'a restore sends nothing twice, and nothing that was undone',
  { tags: 'slow' },
  async () => {
    const desk = await startDesk(startApp);
    const { app, apply, send, pass, letters, noted } = desk;
    const ids = [await apply(1), await apply(2), await apply(3)];
    await pass();
    await send({ ids: [ids[0]] });
    const { key } = (await send({ ids: [ids[1]] })).body;
    // The clock is held back, so that a slow backup cannot use up the half minute.
    app.clock.advance(-DAY);
    const backup = /to (.+)\n/.exec((await runHirebell(['backup'], app.settings)).stdout)[1];
    await app.desk(`/emails/${key}`, DELETE);
    app.clock.advance(DAY);
    await send({ ids: [ids[2]] });
    await pass();
    await app.stop();
    expect((await runHirebell(['restore', backup], app.settings)).stdout).not.toMatch(
      /Held|Check these/,
    );

    desk.app = await startApp(app.settings);
    expect((await send({ ids: [ids[0], ids[2]] })).body.people).toBe(0);
    await pass(DAY);
    expect(letters()).toHaveLength(2);
    expect((await Promise.all(ids.map(noted))).map(({ length }) => length)).toEqual([1, 0, 1]);
  },
  60_000,
);
