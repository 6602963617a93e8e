import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { numbered, startScene } from '../../tests/follow-up/scene.js';
import { CONSENT } from '../../tests/follow-up/outside.js';
import { createOpening, DRIVER } from '../../tests/openings/samples.js';
import { makePdf } from '../../tests/support/documents.js';
import { describeOnEachDatabase } from '../../tests/support/test-app.js';
import { HOUR } from '../contract/time.ts';

const QUESTIONS = [
  { id: 'licence', text: 'Do you hold a licence?', type: 'yes-no', mustBe: ['yes'] },
  { id: 'years', text: 'For how many years?', type: 'number' },
  { id: 'van', text: '=Which van?', type: 'text' },
];

const idsOf = async (app, query) =>
  (await app.desk(`/applications?${query}`)).body.items.map((item) => item.applicationId);

const correct = (app, id, json) => app.desk(`/applications/${id}`, { method: 'PATCH', json });

describeOnEachDatabase('the shortlist', ({ startApp }) => {
  it('is filtered by rating and by an answer, and exported the same way', async () => {
    const app = await startApp();
    const { openingId } = await createOpening(app, { ...DRIVER, questions: QUESTIONS });
    for (const [rating, licence, years, van] of [
      [3, 'yes', '10', 'A Zebrafish'],
      [null, 'no', '2,5', '=1+1'],
      [5, 'Yes', 'a few'],
      [3, 'yes', '1.2.3'],
      [null],
    ]) {
      const answers = JSON.stringify({ licence, years, van });
      const { applicationId } = (await app.apply({ openingId, answers })).body;
      await app.desk(`/applications/${applicationId}/rating`, { method: 'PUT', json: { rating } });
    }

    for (const [query, ids] of Object.entries({
      'minRating=3': [4, 3, 1],
      'minRating=4': [3],
      'question=licence': [4, 3, 2, 1],
      'question=licence&answer=YES': [4, 3, 1],
      'question=van&answer=yes': [],
      'question=years&answerMin=3': [1],
      'question=years&answerMin=0&answerMax=2.5': [2],
      'q=zebrafish': [1],
    })) {
      expect(await idsOf(app, query), query).toEqual(ids);
    }
    for (const query of ['minRating=6', 'sort=name', 'answerMin=many']) {
      expect((await app.desk(`/applications?${query}`)).status, query).toBe(400);
    }

    const paged = [];
    for (let cursor = ''; cursor !== null;) {
      const { body } = await app.desk(`/applications?sort=rating&limit=2${cursor}`);
      paged.push(...body.items.map((item) => item.applicationId));
      cursor = body.next && `&cursor=${body.next}`;
    }
    expect(paged).toEqual([3, 4, 1, 5, 2]);

    const query = `sort=rating&opening=${openingId}&minRating=3&question=licence&answer=yes`;
    const csv = String((await app.desk(`/export/applications.csv?${query}`)).body);
    expect(csv.match(/(?<=\r\n)\d+(?=,)/g)).toEqual(['3', '4', '1']);
    expect(csv).toContain(',Opening,Outcome,Answers\r\n');
    expect(csv).toContain(`"Do you hold a licence? yes\nFor how many years? 10\n'=Which van? A Z`);
    const { summary } = await app.db.selectFrom('audit').selectAll().executeTakeFirst();
    expect(summary).toContain('(opening 1, rated 3 or more, an answer)');

    expect((await app.desk('/applications/2')).body.answerDetails).toEqual([
      { id: 'licence', givenIn: 'form', problem: 'unacceptable' },
      { id: 'years', givenIn: 'form', problem: null },
      { id: 'van', givenIn: 'form', problem: null },
    ]);

    const questions = [{ ...QUESTIONS[1], text: 'For how many years have you baked?' }];
    const baker = await createOpening(app, { title: 'Baker', questions });
    await app.apply({ openingId: baker.openingId, answers: '{"years":1}' });
    const asked = async (scope) => (await app.desk(`/shortlist/questions?${scope}`)).body.items;
    expect((await asked('')).map(({ id }) => id)).toEqual(['licence', 'van']);
    expect(await asked(`opening=${baker.openingId}`)).toEqual(questions);
  });

  it('counts each view among what the other filters leave', async () => {
    const { app, ...scene } = await startScene(startApp);
    await scene.apply(numbered(1));
    await scene.finishCall();
    await scene.apply(numbered(2));
    await scene.finishCall({ answers: ['no', 'yes', 'Today.'] });
    await scene.apply({ ...numbered(3), tabletId: 'test-tablet' });
    const totals = async (query) =>
      Object.values((await app.desk(`/shortlist/counts?${query}`)).body).map(({ total }) => total);
    expect(await totals('queue=needs-person')).toEqual([1, 1, 1]);
    expect(await totals(`email=${numbered(2).email}`)).toEqual([0, 1, 0]);
  });
});

describeOnEachDatabase('a correction', ({ startApp }) => {
  it('is checked, searched and noted, and the old entry still gets its receipt', async () => {
    const { app, vapi, ...scene } = await startScene(startApp);
    await scene.act('/pause', { isPaused: true }, 'PUT');
    const entry = { ...CONSENT, ...numbered(1), name: 'Test Mispelt', cv: await makePdf() };
    const key = randomUUID();
    const { applicationId: id } = (await app.apply(entry, { key })).body;

    const refused = await correct(app, id, { name: 'Test Kept', email: 'nobody', phone: '1' });
    expect(refused.status).toBe(400);
    expect(JSON.stringify(refused.body)).toMatch(/Email must be.*Phone must have/);
    expect((await correct(app, id, { status: 'hired' })).status).toBe(400);
    expect((await correct(app, 99, { name: 'Test' })).status).toBe(404);

    await correct(app, id, { phone: '(202) 555-0101' });
    expect((await scene.screening(id)).state).toBe('queued');
    const json = { name: ' Test Right ', email: 'Right@Example.com', phone: '202 555 0177' };
    for (let time = 0; time < 2; time++) expect((await correct(app, id, json)).status).toBe(204);
    expect((await app.apply(entry, { key })).body.applicationId).toBe(id);

    const { body } = await app.desk(`/applications/${id}`);
    expect(body).toMatchObject({ name: 'Test Right', phoneE164: '+12025550177' });
    expect((await scene.timeline(id)).filter((line) => line.startsWith('Corrected'))).toEqual([
      'Corrected the phone.',
      'Corrected the name, email and phone.',
    ]);
    expect(await idsOf(app, 'email=right@example.com&q=right+0177')).toEqual([id]);
    expect(await idsOf(app, 'q=mispelt')).toEqual([]);

    await scene.act('/pause', { isPaused: false }, 'PUT');
    await scene.pass(HOUR);
    expect(vapi.calls).toEqual([]);
    expect(await idsOf(app, 'queue=needs-person')).toEqual([id]);
    await scene.act('/releases', { applicationIds: [id] });
    expect(vapi.calls.map(({ customer }) => customer.number)).toEqual(['+12025550177']);
  });

  it('during a call keeps the second try from both numbers', async () => {
    const { app, vapi, ...scene } = await startScene(startApp);
    const id = await scene.apply(numbered(1));
    await correct(app, id, { phone: numbered(2).phone });
    await scene.finishCall({ endedReason: 'customer-did-not-answer' });
    await scene.pass(3 * HOUR);
    expect(vapi.calls).toHaveLength(1);
    expect(await scene.screening(id)).toMatchObject({ state: 'not-called', isHandedOver: true });
  });
});
