import { expect, test } from 'vitest';
import { splitName } from './split-name.ts';

test.each([
  ['Given Family', 'Given', 'Family'],
  ['Given  Middle Family-Name', 'Given Middle', 'Family-Name'],
  ['Given van der Family', 'Given', 'van der Family'],
  ['Van Family', 'Van', 'Family'],
  ['Family, Given Middle', 'Given Middle', 'Family'],
  ['Dr. Given Family Jr., PhD', 'Given', 'Family'],
  ['Tess Testwick, RN', 'Tess', 'Testwick'],
  ['Tess Testwick, SHRM-CP, Mba', 'Tess', 'Testwick'],
  ['Tess Testwick MBA', 'Tess', 'Testwick'],
  ['Omar Testwick, M.Sc.', 'Omar', 'Testwick'],
  ['Tess Testwick (she/her)', 'Tess', 'Testwick'],
  ['Tess Testwick - they/them', 'Tess', 'Testwick'],
  ['Dr.Tess Testwick', 'Tess', 'Testwick'],
  ['Ms Ana Prueba', 'Ana', 'Prueba'],
  ['TESTARD Camille', 'Camille', 'TESTARD'],
  ['Camille TESTARD ESSAI', 'Camille', 'TESTARD ESSAI'],
  ['TESS TESTWICK', 'TESS', 'TESTWICK'],
  ['AJ Testwick', 'AJ', 'Testwick'],
  ['Samuel Mba', 'Samuel', 'Mba'],
  ['Samuel Test Mba', 'Samuel Test', 'Mba'],
  ['Testwick, Tess', 'Tess', 'Testwick'],
  ['VAN TEST, TESS', 'TESS', 'VAN TEST'],
  ['\u202aTess Testwick\u202c', 'Tess', 'Testwick'],
  ['Single', 'Single', ''],
  ['Miss', 'Miss', ''],
  ['試験\u3000太郎', '太郎', '試験'],
  ['試験太郎', '試験太郎', ''],
  [',', '', ''],
])('%s', (name, given, family) => {
  expect(splitName(name)).toEqual({ given, family });
});
