import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../server/contract/time.ts';
import { createOpening, DRIVER } from '../openings/samples.js';
import { APPLICANT } from '../support/api-client.js';
import { makePdf } from '../support/documents.js';
import { describeOnEachDatabase } from '../support/test-app.js';
import { ownLinkIn } from './mail-server.js';
import { apiPathOf, numbered, startScene } from './scene.js';
import { NOT_ANSWERED } from './vapi-stand-in.js';

const forOpening = ({ openingId }, answers = { licence: 'yes', shift: 'Early' }) => ({
  openingId,
  cv: null,
  answers: JSON.stringify(answers),
});

const pathOf = (link) => apiPathOf(new URL(link, 'http://localhost'));
const write = (app, link, answers, revision) =>
  app.request(`${pathOf(link)}/answers`, { json: { answers, revision } });
const recordOf = async (app, { applicationId }) =>
  (await app.desk(`/applications/${applicationId}`)).body;

describeOnEachDatabase('screening in writing', ({ startApp }) => {
  test('with no settings, answers are judged once, and no rule is shown', async () => {
    const app = await startApp();
    const opening = await createOpening(app, DRIVER);
    const apply = async (answers) => (await app.apply(forOpening(opening, answers))).body;
    const passes = await apply();
    const fails = await apply({ licence: 'no', shift: 'Late' });
    const unclear = await apply({ licence: 'yes', shift: 'Late', years: '9' });
    const silent = await apply();
    const seen = async ({ screeningUrl }) => (await app.request(pathOf(screeningUrl))).body;
    const { screening } = await seen(passes);
    expect(screening.questions).toEqual([
      { id: 'years', text: DRIVER.questions[2].text, type: 'number' },
    ]);
    expect((await seen(fails)).screening).toEqual(screening);

    expect((await write(app, passes.screeningUrl, { years: 3 }, 'other words')).status).toBe(409);
    const sent = await write(app, passes.screeningUrl, { years: 3 }, screening.revision);
    expect(sent.body.screening).toMatchObject({ bookingUrl: DRIVER.interviewUrl });
    await write(app, fails.screeningUrl, { years: 3, licence: 'yes' });
    expect((await write(app, fails.screeningUrl, { licence: 'yes' })).status).toBe(409);
    expect((await seen(fails)).screening).toMatchObject({
      standing: 'with-team',
      bookingUrl: null,
    });
    await write(app, unclear.screeningUrl, { years: 'many' });
    expect((await recordOf(app, unclear)).outcome).toBe('request-information');
    await write(app, unclear.screeningUrl, { years: '1' });

    app.clock.advance(3 * DAY + MINUTE);
    const listed = async (query) => (await app.desk(`/applications?${query}`)).body.items;
    expect(await listed('outcome=book-interview')).toMatchObject([{ reference: passes.reference }]);
    expect(await listed('queue=needs-person')).toMatchObject([
      { reference: silent.reference, needsPerson: expect.stringContaining('no answer for 3 days') },
      { needsPerson: expect.stringContaining('Answered 1, where at least 2') },
      { needsPerson: expect.stringContaining('Answered no, where yes') },
    ]);
  });

  test('a key alone yields no link, and the link only answers', async () => {
    const app = await startApp();
    const [key, kioskKey, cv] = [randomUUID(), randomUUID(), await makePdf()];
    const { body: receipt } = await app.apply({ cv }, { key });
    for (const action of ['stop-calls', 'erasure-request', 'cv']) {
      const path = `${pathOf(receipt.screeningUrl)}/${action}`;
      expect((await app.request(path, { method: 'POST' })).status).toBe(404);
    }
    const { questions } = (await app.request(pathOf(receipt.screeningUrl))).body.screening;
    await write(
      app,
      receipt.screeningUrl,
      Object.fromEntries(questions.map(({ id }) => [id, 'yes'])),
    );
    expect((await recordOf(app, receipt)).outcome).toBe('book-interview');
    expect((await app.apply({ cv }, { key })).body).toEqual(receipt);

    const answers = [
      await app.apply({ name: 'Another Name' }, { key }),
      await app.apply({ cv, tabletId: 'test-tablet' }, { key: kioskKey }),
      await app.apply({ cv }, { key: kioskKey }),
    ];
    await app.desk(`/applications/${receipt.applicationId}`, { method: 'DELETE' });
    answers.push(await app.apply({ cv }, { key }));
    expect(answers.map(({ status }) => status)).toEqual([422, 201, 200, 200]);
    expect(JSON.stringify(answers.map(({ body }) => body))).not.toContain('my-application');
    expect((await app.request(pathOf(receipt.screeningUrl))).status).toBe(404);
    expect(await app.db.selectFrom('answers').selectAll().execute()).toEqual([]);
  });

  test('with nothing left to ask it is judged at once, but a fair’s waits for release', async () => {
    const app = await startApp();
    const opening = await createOpening(app, { ...DRIVER, questions: [DRIVER.questions[0]] });
    const fields = forOpening(opening, { licence: 'yes' });
    const receipts = [];
    for (const more of [
      {},
      { openingId: 999 },
      { questionsVersion: 9 },
      { tabletId: 'test-tablet' },
    ])
      receipts.push((await app.apply({ ...fields, ...more })).body);
    async function outcomes() {
      await app.runner.drain();
      return Promise.all(receipts.map(async (one) => (await recordOf(app, one)).outcome));
    }
    expect(receipts.filter(({ screeningUrl }) => screeningUrl)).toEqual([]);
    expect(await outcomes()).toEqual(['book-interview', 'person-reviews', 'person-reviews', null]);
    const json = { applicationIds: [receipts[3].applicationId] };
    expect((await app.desk('/follow-up/releases', { json })).body.count).toBe(1);
    expect((await outcomes())[3]).toBe('book-interview');
  });

  test('a call reads its opening’s brief, waits for someone who writes, and asks what is open', async () => {
    const { app, vapi, mail, ...scene } = await startScene(startApp);
    const opening = await createOpening(app, { ...DRIVER, title: 'Van {{driver}}' });
    const id = await scene.apply(forOpening(opening, { licence: 'yes' }));
    const { model, artifactPlan } = vapi.calls[0].assistant;
    expect(model.messages[0].content).toMatch(/Van \(\(driver\)\)[^]*Testville[^]*18 an hour/);
    expect(model.messages[0].content).not.toContain('licence');
    expect(Object.values(artifactPlan.structuredOutputs[0].schema.properties)).toMatchObject([
      { enum: ['Early', 'Late', 'unclear'] },
      { type: 'number' },
      { type: 'string' },
    ]);
    await scene.finishCall({ answers: ['Late', 4] });
    const record = await recordOf(app, { applicationId: id });
    expect(record.answers.map(({ answer }) => answer)).toEqual(['yes', 'Late', '4']);
    expect(mail.to(APPLICANT.email)[1].text).toContain(DRIVER.interviewUrl);

    await scene.act('/pause', { isPaused: true }, 'PUT');
    await scene.apply({ ...numbered(1), ...forOpening(opening) });
    await scene.useLink('writing', numbered(1).email);
    await scene.act('/pause', { isPaused: false }, 'PUT');
    await scene.pass(29 * MINUTE);
    expect(vapi.calls).toHaveLength(1);
    await scene.pass(2 * MINUTE);
    await scene.finishCall(NOT_ANSWERED, vapi.calls[1]);
    const letter = mail.to(numbered(1).email)[1];
    expect(letter.subject).toMatch(/^A few questions/);
    const { body } = await write(app, ownLinkIn(letter), { years: 2 });
    expect(body.screening.standing).toBe('interview');
    await scene.pass(DAY);
    expect(vapi.calls).toHaveLength(2);
  });

  test('a fair’s applicant who writes is judged only once released', async () => {
    const { app, vapi, mail, ...scene } = await startScene(startApp);
    const opening = await createOpening(app, DRIVER);
    const id = await scene.apply({ ...forOpening(opening), tabletId: 'test-tablet' });
    await write(app, ownLinkIn(mail.to(APPLICANT.email)[0]), { years: 5 });
    await scene.pass(MINUTE);
    expect(await scene.screening(id)).toMatchObject({ state: 'awaiting-release', nextStep: null });
    await scene.act('/releases', { applicationIds: [id] });
    expect((await scene.screening(id)).nextStep).toBe('book-interview');
    expect(vapi.calls).toEqual([]);
  });
});
