import { expect, test } from 'vitest';
import { check } from './check.ts';
import { REFERENCE_PATTERN, referenceFor } from './reference.ts';
import { messageFieldsSchema } from './submissions.ts';
import { applicationFieldsSchema } from './application-fields.ts';
import { linkedinUrl, normaliseEmail } from './typed-text.ts';

const valid = { name: 'Test Applicant', email: 'applicant@example.com', phone: '2025550143' };
const checkWith = (fields) => check(applicationFieldsSchema, { ...valid, ...fields });

test.each([
  ['name', '  Tester ', 'Tester'],
  ['name', '試験 太郎', '試験 太郎'],
  ['name', "O'Test-Ünal <b>", "O'Test-Ünal <b>"],
  ['name', 'Test\r\nApplicant\0', 'Test Applicant'],
  ['name', '😀'.repeat(200), '😀'.repeat(200)],
  ['email', " O'Test+fair@Example.COM\u00a0", "O'Test+fair@Example.COM"],
  ['email', 'prüfung@bücher.example', 'prüfung@bücher.example'],
  ['email', 'ｔｅｓｔ＠example.com', 'ｔｅｓｔ＠example.com'],
  ['phone', '\u202a+44 (0)20 7946-0958\u202c', '+44 (0)20 7946-0958'],
  ['phone', '202.555.0143 ext. 7', '202.555.0143 ext. 7'],
  ['phone', '٠١٢٣٤', '٠١٢٣٤'],
  ['linkedin', ' linkedin.com/in/test ', 'linkedin.com/in/test'],
  ['linkedin', '   ', ''],
])('%s %j is taken as typed', (field, typed, stored) => {
  expect(checkWith({ [field]: typed }).value[field]).toBe(stored);
});

test.each([
  ['name', ' \t', 'Name is required.'],
  ['name', undefined, 'Name is required.'],
  ['name', ['One', 'Two'], 'Name must be one piece of text.'],
  ['name', 'x'.repeat(201), 'Name is too long: the limit is 200 characters.'],
  ['email', 'test@example', 'Email must be an address like name@example.com.'],
  ['email', 'a@example.com, b@example.com', 'Email must be an address like name@example.com.'],
  ['email', 'a@example.com\nBcc: b', 'Email must be an address like name@example.com.'],
  ['phone', '1234', 'Phone must have at least 5 digits.'],
  ['linkedin', 'javascript:alert(1)', expect.stringMatching(/^LinkedIn must be an address/)],
])('%s %j is refused with its cause', (field, typed, problem) => {
  expect(checkWith({ [field]: typed })).toEqual({ ok: false, fields: { [field]: problem } });
});

test('a message keeps its paragraphs, up to 10,000 characters', () => {
  const withMessage = (message) => check(messageFieldsSchema, { ...valid, message });
  expect(withMessage(' One\r\n\r\nTwo\ud800 ').value.message).toBe('One\n\nTwo\ufffd');
  expect(withMessage('x'.repeat(10_000)).ok).toBe(true);
  expect(withMessage('x'.repeat(10_001)).fields.message).toContain('10,000');
});

test('normalised forms stand beside what was typed', () => {
  expect(normaliseEmail(' Ｔｅｓｔ＠Example.com')).toBe('test@example.com');
  expect(linkedinUrl('HTTP://uk.linkedin.com/in/test')).toBe('https://uk.linkedin.com/in/test');
  expect(linkedinUrl('in/test')).toBe('https://www.linkedin.com/in/test');
});

test('a reference follows from the key alone, and never changes', () => {
  const key = '123e4567-e89b-42d3-a456-426614174000';
  expect(referenceFor(key)).toBe('JEAS8EXG');
  expect(referenceFor(key.toUpperCase())).toBe(referenceFor(key));
  expect(referenceFor(crypto.randomUUID())).toMatch(REFERENCE_PATTERN);
});
