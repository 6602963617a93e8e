import { expect, test } from 'vitest';
import { likelyCountries, possibleCountries, readBack } from './read-back.ts';

const SPANISH_MOBILE = '612 345 678';

test('a Spanish mobile at a German fair is read as German, with Spain one tap away', () => {
  expect(readBack(SPANISH_MOBILE, 'DE')).toMatchObject({ country: 'DE', hasCode: false });
  expect(likelyCountries(SPANISH_MOBILE, 'DE', ['en-GB', 'de'])).toContain('ES');
  expect(readBack(SPANISH_MOBILE, 'ES').number).toBe('+34 612 34 56 78');
});

test.each(['+34 612 345 678', '0034 612345678', '612 345 678 (+34)'])(
  'the code in %s wins, even while no country is known',
  (typed) => {
    for (const country of ['DE', 'ZZ', undefined]) {
      expect(readBack(typed, country)).toMatchObject({ country: 'ES', hasCode: true });
    }
  },
);

test('a number is not guessed at without a country, and a small country can be chosen', () => {
  expect(readBack(SPANISH_MOBILE, undefined).number).toBeUndefined();
  expect(possibleCountries('9696 1234')).toContain('MT');
});
