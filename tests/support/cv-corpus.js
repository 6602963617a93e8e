import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BESIDE_CHECKOUT = fileURLToPath(new URL('../../../shared/cv-files', import.meta.url));

/** For a test runner's configuration, whose workers inherit the environment. */
export function setDefaultCvCorpus() {
  if (existsSync(BESIDE_CHECKOUT)) process.env.CV_CORPUS ??= BESIDE_CHECKOUT;
}

/** The documents in the folder that CV_CORPUS names, by its MANIFEST.tsv. None when it is unset. */
export function readCvCorpus(folder = process.env.CV_CORPUS) {
  if (!folder) return [];
  const [, ...rows] = readFileSync(join(folder, 'MANIFEST.tsv'), 'utf8').trim().split(/\r?\n/);
  return rows.map((row) => {
    const [name, , accept, phrase] = row.split('\t');
    const path = join(folder, name);
    const isAccepted = accept === 'yes';
    return {
      name,
      path,
      bytes: readFileSync(path),
      isAccepted,
      phrase: phrase === '-' ? null : phrase,
    };
  });
}
