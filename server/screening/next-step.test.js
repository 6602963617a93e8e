import { expect, test } from 'vitest';
import { chooseNextStep } from './next-step.ts';

const answered = (...given) =>
  given.map((answer) => ({
    question: { text: 'May you work?', type: 'yes-no', mustBe: ['yes'] },
    answer,
    givenIn: 'call',
  }));

const stepFor = (changes) =>
  chooseNextStep({
    call: 'spoke',
    answers: answered('yes'),
    cvWords: [],
    cvRequired: true,
    cv: { kind: 'unreadable' },
    status: 'new',
    isErasureRequested: false,
    ...changes,
  }).nextStep;

test.for([
  ['every required answer', {}, 'book-interview'],
  ['an unclear answer', { answers: answered('yes', null) }, 'request-information'],
  ['no CV', { cv: { kind: 'missing' }, cvWords: ['forklift'] }, 'request-information'],
  ['a wrong answer beside an unclear one', { answers: answered('no', null) }, 'person-reviews'],
  ['no CV, where none is needed', { cv: { kind: 'missing' }, cvRequired: false }, 'book-interview'],
  [
    'no CV for the words',
    { cv: { kind: 'missing' }, cvRequired: false, cvWords: ['van'] },
    'person-reviews',
  ],
  [
    'an unreadable answer with no call',
    { call: null, answers: answered('perhaps') },
    'request-information',
  ],
  ['only unclear answers', { answers: answered(null, null) }, 'person-reviews'],
  ['an unreadable CV that a rule needs', { cvWords: ['forklift'] }, 'person-reviews'],
  ['an application that a person has rejected', { status: 'rejected' }, 'person-reviews'],
  ['a request for erasure', { isErasureRequested: true }, 'person-reviews'],
])('%s', ([, changes, nextStep]) => {
  expect(stepFor(changes)).toBe(nextStep);
});

test.for([
  ['Java', 'Ten years of JavaScript.', false],
  ['C++', 'Fluent in C and C#.', false],
  ['C++', 'Fluent in C++, and more.', true],
  ['Müller', 'Worked at MULLER GmbH', true],
  ['Node.js', 'NodeJS', true],
  ['nodejs', 'Node.js', true],
  ['first aid', 'First\nAid', true],
  ['first aid', 'First to aid', false],
  ['warehouse', 'ware-\nhouse', true],
  ['営業', '法人営業を担当', true],
])('the word %s in %j: %s', ([word, text, isFound]) => {
  const nextStep = stepFor({ cvWords: [word], cv: { kind: 'read', text } });
  expect(nextStep).toBe(isFound ? 'book-interview' : 'person-reviews');
});

test('a word that recognised text lacks goes to a person, who is told that it may be a misreading', () => {
  const cv = { kind: 'read', text: 'Forkllft driver', isRecognised: true };
  const evidence = { call: 'spoke', answers: answered('yes'), status: 'new', cv };
  expect(chooseNextStep({ ...evidence, cvWords: ['forklift', 'driver'] })).toEqual({
    nextStep: 'person-reviews',
    reasons: [expect.stringMatching(/recognised .* may have mistakes: forklift\.$/)],
  });
});
