import { expect, test } from 'vitest';
import { countRows, describeOnEachDatabase } from '../../tests/support/test-app.js';
import { createOpening, DRIVER, TRANSLATED_DRIVER } from '../../tests/openings/samples.js';
import { optionLabel, translated } from '../contract/openings/translated.ts';

const change = (app, id, json) => app.desk(`/openings/${id}`, { method: 'PATCH', json });
const recordOf = async (app, { body }) =>
  (await app.desk(`/applications/${body.applicationId}`)).body;

describeOnEachDatabase('openings', ({ startApp }) => {
  test('the public sees the open ones with their form questions, and no rule', async () => {
    const app = await startApp();
    const first = await createOpening(app, DRIVER);
    const second = await createOpening(app, { title: 'Van Drivér!' });
    expect([first.slug, second.slug]).toEqual(['van-driver', 'van-driver-2']);
    await change(app, second.openingId, { open: false });

    const { body } = await app.request('/api/openings');

    expect(body.items).toMatchObject([{ title: DRIVER.title, cvRequired: false, open: true }]);
    expect(body.items[0].questions.map(({ id }) => id)).toEqual(['licence', 'shift']);
    expect(JSON.stringify(body)).not.toMatch(/mustBe|cvWords|interviewUrl|book\.example|years/);
    expect((await app.request('/api/openings/van-driver-2')).body.open).toBe(false);
  });

  test('an answer is stored under the translation that was shown, as the original option', async () => {
    const app = await startApp();
    const { openingId } = await createOpening(app, TRANSLATED_DRIVER);
    await change(app, openingId, { cvRequired: false, cvWords: ['van'] });
    const [shown] = (await app.request('/api/openings')).body.items;
    expect(translated(shown, 'de')).toMatchObject({
      title: 'Paketzustellung',
      location: 'Testville',
    });
    expect(translated(shown, 'fr').title).toBe(DRIVER.title);
    expect(optionLabel(shown.questions[1], 'Late', 'de')).toBe('Spät');

    const answers = JSON.stringify({ licence: 'yes', shift: 'Late' });
    const stored = async (locale) =>
      (await recordOf(app, await app.apply({ openingId, answers, locale }))).answers[1];
    expect(await stored('de')).toMatchObject({
      question: 'Welche Schicht passt Ihnen?',
      answer: 'Late',
    });
    expect(await stored('fr')).toMatchObject({
      question: 'Which shift suits you?',
      answer: 'Late',
    });

    const refused = await change(app, openingId, { translations: { xx: { title: 'Test' } } });
    expect(refused.status).toBe(400);
    expect((await change(app, openingId, { translations: {} })).body.translations).toEqual({});
  });

  test('a wrong question is refused by name, and a stale edit overwrites nothing', async () => {
    const app = await startApp();
    const questions = [
      { id: 'a', text: 'One?', type: 'choice', options: ['Only'] },
      { id: 'b', text: 'Two?', type: 'yes-no', mustBe: ['maybe'] },
      { id: 'c', text: 'Three?', type: 'number', mustBe: { min: 2, max: 1 } },
    ];
    const refused = await app.desk('/openings', { json: { title: 'Test', questions } });
    expect(Object.keys(refused.body.fields)).toEqual([
      'questions.0.options',
      'questions.1.mustBe',
      'questions.2.mustBe',
    ]);

    const { openingId } = await createOpening(app, DRIVER);
    expect((await change(app, openingId, { pay: 'More', questionsVersion: 1 })).status).toBe(200);
    expect((await change(app, openingId, { pay: 'Less', questionsVersion: 1 })).status).toBe(409);
    expect((await app.desk(`/openings/${openingId}`)).body).toMatchObject({
      ...DRIVER,
      pay: 'More',
      url: expect.stringMatching(/^http.+\/find-work\/van-driver$/),
    });
  });

  test('an event’s form gets a version for each change, and a stale one is refused', async () => {
    const app = await startApp();
    const event = await app.desk('/events', { json: { name: 'Fair', timeZone: 'UTC' } });
    const path = `/events/${event.body.eventId}/offer`;
    const questions = [{ id: 'degree', text: 'Your degree?', type: 'text' }];
    const save = (country, version) =>
      app.desk(path, { method: 'PUT', json: { openingIds: [], questions, country, version } });

    expect((await save('ES', 0)).body.version).toBe(1);
    expect((await save('ES', 0)).body.version).toBe(1);
    expect((await save('DE', 0)).status).toBe(409);
    expect((await app.desk(path)).body).toMatchObject({ country: 'ES', version: 1 });
  });

  test('answers stand under the words that were shown, whatever was edited since', async () => {
    const app = await startApp();
    const { openingId } = await createOpening(app, DRIVER);
    const { eventId } = (await app.desk('/events', { json: { name: 'Fair', timeZone: 'UTC' } }))
      .body;
    const offer = (questions) =>
      app.desk(`/events/${eventId}/offer`, {
        method: 'PUT',
        json: { openingIds: [openingId], questions, country: 'es' },
      });
    await offer([{ id: 'degree', text: 'Your degree?', type: 'text' }]);
    await offer([]);
    await change(app, openingId, { questions: [], cvRequired: true, open: false });

    const sent = await app.apply({
      openingId,
      questionsVersion: 1,
      eventId,
      eventQuestionsVersion: 1,
      cv: null,
      phone: '612 34 56 78',
      answers: JSON.stringify({ licence: 'YES', degree: '=1+1', constructor: 3 }),
    });

    expect(await recordOf(app, sent)).toMatchObject({
      opening: { openingId, title: DRIVER.title },
      phoneE164: '+34612345678',
      cv: null,
      answers: [
        { id: 'licence', question: DRIVER.questions[0].text, answer: 'yes' },
        { id: 'shift', question: DRIVER.questions[1].text, answer: null },
        { id: 'degree', question: 'Your degree?', answer: '=1+1' },
        { id: 'constructor', answer: '3' },
      ],
    });
    expect((await app.desk(`/applications?opening=${openingId}`)).body.total).toBe(1);
    await app.desk(`/applications/${sent.body.applicationId}`, { method: 'DELETE' });
    expect(await countRows(app.db, 'answers')).toBe(0);
  });

  test('an unknown opening, and anything unreadable beside it, is kept and never refused', async () => {
    const app = await startApp();
    const odd = {
      answers: '{"cut',
      phoneCountry: 'Atlantis',
      locale: 'tlh',
      questionsVersion: 'x',
    };
    for (const openingId of ['99', 'abc']) {
      const sent = await app.apply({ ...odd, openingId, cv: null });
      expect(await recordOf(app, sent)).toMatchObject({
        opening: null,
        unknownFields: { ...odd, openingId },
      });
    }
    const long = JSON.stringify({ essay: 'é'.repeat(60_000) });
    expect((await app.apply({ answers: long, phoneCountry: 'ZZ' })).status).toBe(201);
  });
});
