import { expect, test } from 'vitest';
import { languageOf } from './language.ts';

test.each([
  ['Universidad de los Andes', 4, 'eng'],
  ['Universidad de los Andes', 2, 'spa'],
  ['Ausbildung und Berufserfahrung in der Qualitatsprufung', 4, 'deu'],
  ['Five years of work at the Universidad de los Andes', 2, 'eng'],
  ['', 2, 'eng'],
])('"%s", with a lead of %i needed, is to be read in %s', (text, lead, language) => {
  expect(languageOf(text, 'eng', lead)).toBe(language);
});
