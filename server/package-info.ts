import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';

// Resolving our own name works alike from the sources, from dist/ and from an installed package.
const require = createRequire(import.meta.url);
const manifestPath = require.resolve('hirebell/package.json');

export const VERSION = z.object({ version: z.string() }).parse(require(manifestPath)).version;
export const WEB_ROOT = join(dirname(manifestPath), 'dist', 'web');
