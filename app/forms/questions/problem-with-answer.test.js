import { expect, test } from 'vitest';
import { messagesFor } from '../../../server/contract/messages/messages-for.ts';
import { problemWithAnswer } from './problem-with-answer.ts';

test.each([
  ['yes-no', 'no', undefined],
  ['yes-no', undefined, 'Please choose an answer.'],
  ['choice', 'Late', undefined],
  ['choice', 'Night', 'Please choose an answer.'],
  ['number', '0', undefined],
  ['number', ' 2,5 ', undefined],
  ['number', '', 'Please answer this question.'],
  ['number', 'a few', 'Please enter a number, such as 3 or 2.5.'],
  ['text', '=1+1', undefined],
  ['text', ' \n', 'Please answer this question.'],
])('a %s question answered %j', (type, typed, problem) => {
  const question = { id: 'q', text: 'Which?', type, options: ['Early', 'Late'] };
  expect(problemWithAnswer(question, typed, messagesFor('en'))).toBe(problem);
});
