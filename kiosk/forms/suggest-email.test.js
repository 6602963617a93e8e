import { expect, test } from 'vitest';
import { suggestEmail } from './suggest-email.ts';

test.each([
  ['Test.One@gmial.com', 'Test.One@gmail.com'],
  ['test@gmai.com', 'test@gmail.com'],
  ['test@gmaill.com', 'test@gmail.com'],
  ['test@gnail.con', 'test@gmail.com'],
  ['test@gmail.co', 'test@gmail.com'],
  ['test@gmailcom', 'test@gmail.com'],
  ['test@HOTMAL.COM', 'test@hotmail.com'],
  ['test@example,com', 'test@example.com'],
  ['test@example..com', 'test@example.com'],
  ['test@@example.com', 'test@example.com'],
  ['test @example.com.', 'test@example.com'],
  ['test@campus.example.eud', 'test@campus.example.edu'],
])('%s was probably meant as %s', (typed, meant) => {
  expect(suggestEmail(typed)).toBe(meant);
});

test.each([
  '',
  'test',
  'test@',
  'test@gm',
  ' Test@Gmail.com ',
  'test@example.com',
  'test@example.co',
  'test@mail.com',
  'test@ymail.com',
  'test@hotmail.de',
  'test@yahoo.ca',
  'テスト@例え.jp',
])('%j gets no hint', (typed) => {
  expect(suggestEmail(typed)).toBeNull();
});
