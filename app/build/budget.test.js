import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { checkHomeBudget } from './budget.ts';

const incompressible = (kB) => randomBytes(kB * 1000);

test('a home page is weighed after compression', () => {
  const repetitive = 'a'.repeat(1_000_000);
  expect(checkHomeBudget({ script: [repetitive], css: [repetitive] })).toBe(
    'The home page needs 1.0 kB of script and 1.0 kB of css, gzipped.',
  );
});

test('the build fails when the scripts together, or the styles, are too heavy', () => {
  const script = [incompressible(70), incompressible(36)];
  expect(() => checkHomeBudget({ script, css: [] })).toThrow(/106\.\d kB of script.*105 kB/);
  expect(() => checkHomeBudget({ script: [], css: [incompressible(16)] })).toThrow(/css.*15 kB/);
});
