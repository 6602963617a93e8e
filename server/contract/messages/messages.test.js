import { expect, test } from 'vitest';
import { LOCALES } from '../locales.ts';
import { bind } from './bind.ts';
import { CATALOGUES } from './catalogues.ts';
import { compile } from './compile.ts';
import { messagesFor } from './messages-for.ts';

const ENGLISH = {
  lines: ['Hello', '{brand} has {count, plural, one {# job} other {# jobs in <b>{place}</b>}}'],
};

test.each([
  [{ lines: ['Hallo'] }, 'The message de.lines.1 is missing.'],
  [{}, 'The message de.lines.0 is missing.'],
  [{ lines: ['Hallo {name', ''] }, 'de.lines.0 is not valid ICU'],
  [{ lines: ['Hallo {name}', ''] }, 'takes name, but the English takes nothing'],
  [{ lines: ['Hallo', '{count} in <b>{ort}</b>'] }, 'the English takes b, count, place'],
])('a catalogue that differs from the English is refused: %j', (german, problem) => {
  expect(() => compile(german, ENGLISH, 'de')).toThrow(problem);
});

test('a message follows its language, and takes what people typed as text', () => {
  const german = { lines: ['Hallo von {brand}', '{count, plural, other {# in <b>{place}</b>}}'] };
  const { lines } = bind(compile(german, ENGLISH, 'de'), 'de', 'A{B}');
  expect(lines[0]).toBe('Hallo von A{B}');
  expect(lines[1]({ count: 1200, place: '<i>{x}', b: (text) => `*${text}*` })).toBe(
    '1.200 in *<i>{x}*',
  );
});

test.each(LOCALES)("the product's name is in no message of %s", (locale) => {
  expect(JSON.stringify(CATALOGUES[locale])).not.toMatch(/hirebell/i);
  expect(messagesFor(locale, 'Acme').home.about.heading).toContain('Acme');
  expect(messagesFor(locale).home.about.heading).toContain('Hirebell');
});
