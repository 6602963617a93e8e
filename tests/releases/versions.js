import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../support/server-process.js';

export const RELEASES_FOLDER = join(PROJECT_ROOT, 'tests/releases');

/** Every recorded release, with the files that it wrote. */
export const RELEASES = readdirSync(RELEASES_FOLDER)
  .filter((name) => /^\d+\.\d+\.\d+$/.test(name))
  .map((version) => {
    const path = (file) => join(RELEASES_FOLDER, version, file);
    const bytes = (file) => readFileSync(path(file));
    return { version, path, bytes, json: (file) => JSON.parse(bytes(file).toString()) };
  });
