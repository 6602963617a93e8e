import { expect, test } from 'vitest';
import { APPLICATION_FIELDS } from './application-fields.ts';
import { check } from './check.ts';
import english from './messages/en.ts';
import { slipIn } from './slips.ts';
import { linkedinUrl, mailAddress } from './typed-text.ts';

const isAccepted = (name, typed) => check(APPLICATION_FIELDS[name].schema, typed).ok;

test.each([
  ['email', 'tess.o’test@example.com', "tess.o'test@example.com"],
  ['email', 'mailto:tess@example.com', 'tess@example.com'],
  ['email', 'MAILTO:tess@example.com?subject=Hello', 'tess@example.com'],
  ['email', 'Tess Testwick <tess@example.com>', 'tess@example.com'],
  ['email', '"Testwick, Tess" <tess@example.com>;', 'tess@example.com'],
  ['email', 'Tess＠example。com.', 'Tess@example.com'],
  ['linkedin', '', null],
  ['linkedin', 'N/A', null],
  ['linkedin', 'none', null],
  ['linkedin', 'linkedin.com/in/tess (LinkedIn)', 'https://linkedin.com/in/tess'],
  ['linkedin', 'My profile: https://www.linkedin.com/in/tess', 'https://www.linkedin.com/in/tess'],
  ['linkedin', '<uk.linkedin.com/in/tess>.', 'https://uk.linkedin.com/in/tess'],
])('%s %j is accepted without a question, and means %j', (name, typed, meaning) => {
  expect(isAccepted(name, typed)).toBe(true);
  expect(slipIn(name, typed)).toBeNull();
  expect({ email: mailAddress, linkedin: linkedinUrl }[name](typed)).toBe(meaning);
});

test.each([
  ['email', 'tess.@example.com'],
  ['email', '.tess@example.com'],
  ['email', 'tess..testwick@example.com'],
  ['email', 'tess@example.con'],
  ['linkedin', 'tess.testwick'],
  ['linkedin', 'linkedin.com/feed'],
  ['linkedin', 'linkedin.com/in/tess testwick'],
])('%s %j is pointed out, and still accepted', (name, typed) => {
  expect(english.errors.slips[slipIn(name, typed)]).toMatch(/Please check/);
  expect(isAccepted(name, typed)).toBe(true);
});

test('a handle is no link, a site of one’s own is, and two addresses are not one', () => {
  expect(linkedinUrl('tess.testwick')).toBeNull();
  expect(linkedinUrl('example.com')).toBe('https://example.com');
  expect(isAccepted('email', 'A <a@example.com>, B <b@example.com>')).toBe(false);
});
