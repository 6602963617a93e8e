import { expect, test } from 'vitest';
import { check } from '../../contract/check.ts';
import { letterTextSchema } from '../../contract/desk/letter-text.ts';
import { renderHtml, renderText } from '../render.ts';
import { compose } from './compose.ts';

const TO = { name: 'Dr Tess Testwick', locale: 'en', openings: [], company: 'Example Ltd' };
const written = (body, to) =>
  renderText(compose({ subject: 'Test', body }, { ...TO, ...to })).trim();

test.each([
  'Visit https://spam.example',
  'spam.example Testwick',
  'Tess ｓｐａｍ．ｅｘａｍｐｌｅ',
  'spam.\u200bexample',
  'spam。example',
  'tess@spam',
  '192.0.2.1/win',
])('the name %s gets a neutral greeting, and stands nowhere', (name) => {
  expect(written('Dear {{givenName}},\n\nFor: {{name}}', { name })).toBe(
    'Hello,\n\nFor: applicant',
  );
  expect(written('Guten Tag {{name}}, danke.', { name, locale: 'de' })).toBe('Guten Tag, danke.');
});

test.each([
  ['Dr. Tess Testwick', 'Tess'],
  ['TESTWICK Tess', 'Tess'],
  ['T.E. Testwick', 'T.E.'],
  ['Tess', 'Tess'],
])('%s is greeted as %s', (name, given) => {
  expect(written('Hi {{ givenName }}!', { name })).toBe(`Hi ${given}!`);
});

test('a value is never read as a placeholder, a pattern or markup', () => {
  const name = '{{company}} {{invitation}} $& <b>';
  const letter = compose({ subject: '{{name}}', body: '{{name}}\nbye' }, { ...TO, name });
  expect(letter).toMatchObject({ subject: name, blocks: [`${name}\nbye`] });
  expect(renderHtml(letter)).toContain('$&#38; &#60;b&#62;<br>bye');
});

test('a sentence still reads with no opening, or with two', () => {
  const body = 'Your application ({{opening}}) for {{opening}}.';
  expect(written(body)).toBe('Your application for the position.');
  expect(written('{{opening}}', { openings: ['Picker', 'Packer'] })).toBe('Picker and Packer');
});

test('an invitation stands in its slot, or else at the end', () => {
  const invitation = { type: 'booking-link', url: '' };
  const ask = 'Please reply with a few times that suit you.';
  expect(written('A\n\n{{invitation}}\n\nB', { invitation })).toBe(`A\n\n${ask}\n\nB`);
  expect(written('A', { invitation })).toBe(`A\n\n${ask}`);
});

test.each([
  '{{salary}}',
  '{{GivenName}}',
  '{{given Name}}',
  '{{name}',
  '{name}}',
  '{name}',
  '{{}}',
])('%s is refused, and named', (slip) => {
  const { fields } = check(letterTextSchema, { subject: '{{name}} {sic}', body: `Hello ${slip}` });
  expect(fields).toEqual({ body: expect.stringContaining(`${slip} is not a placeholder`) });
});
