import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../support/server-process.js';
import { SAFEGUARDS } from './weakened-build.js';

// Only `npm run fair` makes these builds, so a change that spoils one would go unnoticed for long.
test.each(Object.entries(SAFEGUARDS))('the fair can take out %s', (_name, { file, code }) => {
  expect(readFileSync(join(PROJECT_ROOT, file), 'utf8')).toContain(code);
});
