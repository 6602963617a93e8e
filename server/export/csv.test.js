import { expect, test } from 'vitest';
import { keepAsText } from './csv.ts';

test.each([
  '=1+1',
  '+44 20',
  '-1',
  '@x',
  '＝1',
  ' =1',
  '"=1',
  '07700900123',
  '2345E678',
  '12-05-26',
])('a spreadsheet is not left to interpret %s', (text) =>
  expect(keepAsText(text)).toBe(`'${text}`),
);

test.each(['Zoë', 'a=b', 'a+b@example.com', '202-555-0143', 'one; two', ''])(
  '"%s" is left as it is',
  (text) => expect(keepAsText(text)).toBe(text),
);
