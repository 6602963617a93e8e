import { expect, test } from 'vitest';
import { splitName } from './split-name.ts';

test.each([
  ['Given Family', 'Given', 'Family'],
  ['Given  Middle Family-Name', 'Given Middle', 'Family-Name'],
  ['Given van der Family', 'Given', 'van der Family'],
  ['Van Family', 'Van', 'Family'],
  ['Family, Given Middle', 'Given Middle', 'Family'],
  ['Dr. Given Family Jr., PhD', 'Given', 'Family'],
  ['Single', 'Single', ''],
  ['Miss', 'Miss', ''],
  ['試験\u3000太郎', '太郎', '試験'],
  ['試験太郎', '試験太郎', ''],
  [',', '', ''],
])('%s', (name, given, family) => {
  expect(splitName(name)).toEqual({ given, family });
});
