import { expect, test } from 'vitest';
import { describeRule } from './describe-rule.ts';
import { problemsWithQuestions, toQuestion, toQuestionDraft } from './question-draft.ts';

const question = (fields) => ({ id: 'q', text: 'Which?', askedIn: 'screening', ...fields });
const draft = (type, typed) => ({ ...toQuestionDraft(question({ type })), ...typed });
const options = (...texts) => texts.map((text) => ({ text, isAcceptable: false }));

test.each([
  [{ type: 'yes-no' }, 'Any answer passes.'],
  [{ type: 'yes-no', mustBe: ['no'] }, 'Passes with “no”.'],
  [{ type: 'choice', options: ['A, B', 'C', 'D'], mustBe: ['A, B', 'D'] }, '“A, B” or “D”.'],
  [{ type: 'number', mustBe: { min: 0 } }, '0 or more.'],
  [{ type: 'number', mustBe: { max: -1.5 } }, '-1.5 or less.'],
  [{ type: 'number', mustBe: { min: 1, max: 2 } }, '1 to 2.'],
  [{ type: 'text', mustBe: ['B', 'C1'] }, '“B” or “C1”.'],
])('%j comes out of the editor as it went in, and is said in words', (fields, words) => {
  expect(toQuestion(toQuestionDraft(question(fields)))).toEqual(question(fields));
  expect(describeRule(question(fields))).toContain(words);
});

test('a reworded option stays acceptable, and an empty last row is left out', () => {
  const typed = [{ text: ' Earlier ', isAcceptable: true }, ...options('Late', ' ')];
  expect(toQuestion(draft('choice', { options: typed }))).toMatchObject({
    options: ['Earlier', 'Late'],
    mustBe: ['Earlier'],
  });
});

test('each problem is named at the control that mends it', () => {
  const problems = problemsWithQuestions([
    draft('yes-no', { text: ' ', min: 'left from another type' }),
    draft('choice', { options: options('Only', '') }),
    draft('choice', { options: options('', 'Two', 'Three') }),
    draft('number', { min: '3', max: '2,5' }),
    draft('number', { max: 'ten' }),
    draft('text', { acceptableTexts: 'x'.repeat(101) }),
  ]);
  expect(Object.keys(problems)).toEqual([
    'questions.0.text',
    'questions.1.options.1',
    'questions.2.options.0',
    'questions.3.min',
    'questions.4.max',
    'questions.5.acceptableTexts',
  ]);
});

test('a translated label stays with its option when another is removed', () => {
  const translations = { de: { text: 'Welche?', options: ['Früh', '', 'Nacht'] } };
  const saved = question({ type: 'choice', options: ['Early', 'Late', 'Night'], translations });
  const typed = toQuestionDraft(saved);
  expect(toQuestion(typed)).toEqual(saved);
  expect(toQuestion({ ...typed, options: typed.options.slice(1) }).translations).toEqual({
    de: { text: 'Welche?', options: ['', 'Nacht'] },
  });
});
