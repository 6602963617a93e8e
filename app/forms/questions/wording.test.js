import { expect, test } from 'vitest';
import { replayWouldHide } from '../correction.ts';
import { answerFields, answerName, answerValues, questionsIn, wordingToShow } from './wording.ts';

const ask = (id, text) => ({ id, text, type: 'text' });
const version = (questionsVersion, ...questions) => ({
  questionsVersion,
  questions,
  country: null,
});
const opening = (openingId, asked) => ({
  openingId,
  slug: 'made-up',
  title: 'Made up',
  cvRequired: true,
  ...asked,
});

const shown = {
  opening: opening(1, version(1, ask('q.1', 'Which van?'))),
  offer: version(3, ask('q.1', 'Hidden by the opening’s'), ask('degree', 'Which degree?')),
  eventId: 7,
};

test('what was shown stands when the questions change or the opening is gone', () => {
  const changed = { opening: opening(1, version(2)), offer: version(4), eventId: 7 };
  expect(wordingToShow(shown, changed)).toEqual(shown);
  expect(wordingToShow(shown, { eventId: 7 })).toEqual(shown);
  expect(wordingToShow(shown, { opening: null, eventId: 8 })).toEqual({ eventId: 8 });
});

test('answers come back from an entry, and never pass to other words with the same id', () => {
  const values = Object.fromEntries(questionsIn(shown).map((it) => [answerName(it), it.id]));
  const fields = answerFields(shown, values);
  expect(fields).toEqual({
    openingId: 1,
    questionsVersion: 1,
    eventQuestionsVersion: 3,
    answers: { 'q.1': 'q.1', degree: 'degree' },
  });
  expect(answerValues(shown, fields)).toEqual(values);
  const other = { ...shown, opening: opening(2, version(1, ask('q.1', 'Which forklift?'))) };
  expect(answerFields(other, values).answers).toEqual({ 'q.1': '', degree: 'degree' });
});

test('a replay cannot pass off a changed answer or country as delivered', () => {
  const sent = { name: 'Made Up', answers: { shift: 'Early' }, phoneCountry: 'DE' };
  expect(replayWouldHide(sent, structuredClone(sent))).toBe(false);
  expect(replayWouldHide(sent, { ...sent, answers: { shift: 'Late' } })).toBe(true);
  expect(replayWouldHide(sent, { ...sent, phoneCountry: 'ES' })).toBe(true);
});
