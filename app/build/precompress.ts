import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';
import { sortOfflineFiles } from './offline-files.ts';
import { READER_FOLDER } from './reader-files.ts';

// Not HTML: the server fills in the site's origin there, and compresses the result itself.
const COMPRESSIBLE = /\.(m?js|css|svg|json|webmanifest)$/;

export function precompress(): Plugin {
  let outDir = '';
  let sortFile: ReturnType<typeof sortOfflineFiles> | undefined;
  /** The highest quality is slow, so it is spent only on what every first visit downloads. */
  function qualityFor(name: string) {
    const place = sortFile?.(name.replaceAll(sep, '/'));
    return place && !place.set ? 11 : 9;
  }
  return {
    name: 'hirebell:precompress',
    apply: 'build',
    configResolved(config) {
      outDir = resolve(config.root, config.build.outDir);
    },
    writeBundle(_options, bundle) {
      sortFile = sortOfflineFiles(bundle);
    },
    closeBundle: {
      // After the service worker is written.
      order: 'post',
      sequential: true,
      async handler(error) {
        // A failure before the files are written is not passed here, and must not be hidden.
        if (error || !sortFile) return;
        const names = await readdir(outDir, { recursive: true });
        const files = names.filter(
          (name) => COMPRESSIBLE.test(name) && !name.startsWith(join(READER_FOLDER, '/')),
        );
        await Promise.all(files.map((name) => compress(join(outDir, name), qualityFor(name))));
      },
    },
  };
}

async function compress(file: string, quality: number): Promise<void> {
  const content = await readFile(file);
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(content, { params }));
  await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
}
