import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';
import { READER_FOLDER } from './reader-files.ts';

// Not HTML: the server fills in the site's origin there, and compresses the result itself.
const COMPRESSIBLE = /\.(m?js|css|svg|json|webmanifest)$/;

// The highest quality, 11, would take longer than all the rest of the build.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

export function precompress(): Plugin {
  let outDir = '';
  return {
    name: 'hirebell:precompress',
    apply: 'build',
    configResolved(config) {
      outDir = resolve(config.root, config.build.outDir);
    },
    closeBundle: {
      // After the service worker is written.
      order: 'post',
      sequential: true,
      async handler(error) {
        if (error) return;
        const names = await readdir(outDir, { recursive: true });
        const files = names.filter(
          (name) => COMPRESSIBLE.test(name) && !name.startsWith(join(READER_FOLDER, '/')),
        );
        await Promise.all(files.map((name) => compress(join(outDir, name))));
      },
    },
  };
}

async function compress(file: string): Promise<void> {
  const content = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(content, BROTLI));
  await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
}
