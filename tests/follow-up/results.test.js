import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../server/contract/time.ts';
import { joinAsOwner, joinByInvitation } from '../desk/accounts.js';
import { APPLICANT, API_TOKEN, applicationForm } from '../support/api-client.js';
import { makeCompoundFile, makePdf } from '../support/documents.js';
import { describeOnEachDatabase } from '../support/test-app.js';
import { ownLinkIn } from './mail-server.js';
import { apiPathOf, numbered, startScene } from './scene.js';
import { endCall, sendReport, SUMMARY, TRANSCRIPT } from './vapi-stand-in.js';

const BRIEF = {
  version: 1,
  jobBrief: 'A made-up warehouse job at {{customer.number}}.',
  questions: [{ text: 'Do you need a visa?', requiredAnswer: 'no' }],
  cvWords: ['Forklift', 'first aid'],
  interviewUrl: 'https://calendar.example.com/book?a=1&b=2',
};

const ORDERS = ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'];

describeOnEachDatabase('the result of a call', ({ startApp }) => {
  test('reports in any order, each sent twice, give one result', async () => {
    const { app, vapi, mail, receiver, ...scene } = await startScene(startApp);
    for (const [n, order] of ORDERS.entries()) {
      const id = await scene.apply(numbered(n));
      const call = vapi.calls.at(-1);
      const messages = {
        a: { type: 'status-update', status: 'in-progress' },
        b: {
          type: 'status-update',
          status: 'ended',
          endedReason: 'assistant-ended-call',
          artifact: { transcript: 'AI: Are' },
        },
        c: endCall(call),
      };
      for (const name of order) {
        await Promise.all([sendReport(call, messages[name]), sendReport(call, messages[name])]);
        await app.runner.drain();
      }
      expect(await scene.screening(id), order).toMatchObject({
        state: 'finished',
        nextStep: 'book-interview',
        attempts: [{ state: 'spoke', transcript: TRANSCRIPT, summary: SUMMARY }],
      });
    }
    await scene.pass(MINUTE);
    expect(ORDERS.map((_, n) => mail.to(numbered(n).email).length)).toEqual(ORDERS.map(() => 2));
    expect(receiver.ofType('screening.finished')).toHaveLength(ORDERS.length);
  });

  test('a report needs the secret, and an odd one is taken for what it is worth', async () => {
    const { app, vapi, ...scene } = await startScene(startApp);
    const id = await scene.apply();
    const [call] = vapi.calls;
    const report = endCall(structuredClone(call), { transcript: 'Half a \0 pair: \ud83d' });
    expect(await sendReport(call, report, {})).toBe(401);
    expect(await sendReport(call, report, { 'X-Vapi-Secret': 'a guess' })).toBe(401);
    const useless = [
      { ...report, call: { id: 'a-demo-call' } },
      { type: 'speech-update' },
      { type: 'status-update', status: 7, artifact: [], call: { id: '\0' } },
    ];
    for (const message of useless) expect(await sendReport(call, message)).toBe(200);
    expect((await scene.screening(id)).state).toBe('calling');

    expect(await sendReport(call, { ...report, call: undefined, analysis: null })).toBe(200);
    await app.runner.drain();
    expect((await scene.screening(id)).attempts).toMatchObject([
      { transcript: 'Half a  pair: \ufffd' },
    ]);
  });

  test('polling alone finishes a call, and waits for answers that lag', async () => {
    const { vapi, ...scene } = await startScene(startApp);
    const id = await scene.apply();
    endCall(vapi.calls[0], { answers: null });
    await scene.pass(10 * SECOND);
    expect(await scene.screening(id)).toMatchObject({ state: 'deciding', nextStep: null });
    endCall(vapi.calls[0]);
    await scene.pass(10 * SECOND);
    expect((await scene.screening(id)).nextStep).toBe('book-interview');
  });

  test('no answers, or a wrong one, go to a person, and the applicant is sent nothing', async () => {
    const { app, mail, ...scene } = await startScene(startApp);
    await scene.apply(numbered(1));
    await scene.finishCall({ answers: null, endedReason: 'a-reason-from-next-year' });
    await scene.apply(numbered(2));
    await scene.finishCall({ answers: ['no', 'yes', 'Today.'] });
    await scene.pass(MINUTE);
    expect((await app.desk('/follow-up')).body.needingPerson.items.map(({ why }) => why)).toEqual([
      expect.stringMatching(/^Answered no, where yes is required: Are you legally allowed/),
      'The call gave no answers.',
    ]);
    expect([1, 2].map((n) => mail.to(numbered(n).email).length)).toEqual([1, 1]);
    expect((await app.applications()).map(({ status }) => status)).toEqual(['new', 'new']);
  });

  test('an unclear answer is asked for by email', async () => {
    const { mail, ...scene } = await startScene(startApp);
    await scene.apply();
    await scene.finishCall({ answers: ['yes', 'unclear', 'unclear'] });
    const { subject, text } = mail.to(APPLICANT.email)[1];
    expect(subject).toMatch(/^We need a little more information/);
    expect(text.match(/^- .*/gm)).toEqual(['- Are you still interested in the job?']);
  });

  test('a missing CV is asked for, and its arrival brings the invitation', async () => {
    const { app, mail, receiver, ...scene } = await startScene(startApp);
    const id = await scene.apply({ cv: null, cvToFollow: 'true' }, { token: API_TOKEN });
    await scene.finishCall();
    const request = mail.to(APPLICANT.email)[1];
    expect(request.text).toContain('Please add your CV');

    await app.request(`${apiPathOf(ownLinkIn(request))}/cv`, {
      method: 'POST',
      body: await applicationForm(),
    });
    await app.runner.drain();
    expect((await scene.screening(id)).nextStep).toBe('book-interview');
    expect(mail.to(APPLICANT.email)).toHaveLength(3);
    expect(receiver.ofType('application.cv_added')).toMatchObject([
      { data: { applicationId: id, cv: { name: 'cv.pdf' } } },
    ]);
  });

  test('the owner’s brief is spoken, and their rules read the CV', async () => {
    const { app, vapi, mail, ...scene } = await startScene(startApp);
    expect((await scene.act('/brief', BRIEF, 'PUT')).status).toBe(200);
    const cvs = [
      { cv: await makePdf('FORKLIFT driver, trained in first-aid.'), name: '{{secret}} Applicant' },
      { cv: await makePdf('Forklift driver.') },
      { cv: makeCompoundFile(['EncryptedPackage']), cvName: 'locked.docx' },
    ];
    const ids = [];
    for (const [n, fields] of cvs.entries())
      ids.push(await scene.apply({ ...numbered(n), ...fields }));
    expect(vapi.calls[0].assistant.model.messages[0].content).toMatch(
      /Do you need a visa\?[^]*made-up warehouse job/,
    );
    expect(JSON.stringify(vapi.calls[0].assistant.firstMessage)).not.toContain('secret');

    // As if reading the first CV were slow.
    const read = await app.db
      .deleteFrom('cv_texts')
      .where('text', 'like', '%FORKLIFT driver,%')
      .returningAll()
      .execute();
    await scene.act(
      '/brief',
      { ...BRIEF, questions: [{ text: 'Another question?', requiredAnswer: 'yes' }] },
      'PUT',
    );
    for (const call of vapi.calls) await scene.finishCall({ answers: ['no'] }, call);
    expect((await scene.screening(ids[0])).state).toBe('deciding');
    const { key } = await app.services.records.find(app.db, 'application', ids[0]);
    const payload = { cvId: read[0].cv_id };
    const job = { type: 'read-cv', submissionKey: key, payload, isOutbound: false };
    await app.services.jobs.add(app.db, job);
    await scene.pass(0);

    expect(
      (await Promise.all(ids.map(scene.screening))).map(({ reasons }) => reasons.at(-1)),
    ).toEqual([
      'The CV contains: Forklift, first aid.',
      'The CV does not contain: first aid.',
      'The CV could not be read, so its words were not checked.',
    ]);
    expect(mail.to(numbered(0).email)[1].text).toContain(BRIEF.interviewUrl);
  });

  test('only an owner changes the brief, and a wrong one names each field', async () => {
    const app = await startApp();
    const recruiter = await joinByInvitation(app, await joinAsOwner(app));
    expect((await recruiter.desk('/follow-up/brief', { method: 'PUT', json: BRIEF })).status).toBe(
      403,
    );
    const json = {
      ...BRIEF,
      jobBrief: ' \0',
      questions: [],
      cvWords: ['++'],
      interviewUrl: 'javascript:alert(1)',
    };
    const { body } = await app.desk('/follow-up/brief', { method: 'PUT', json });
    expect(Object.keys(body.fields)).toEqual([
      'jobBrief',
      'questions',
      'cvWords.0',
      'interviewUrl',
    ]);
  });
});
