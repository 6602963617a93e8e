import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newerThanSafari, OLDEST_SAFARI } from './newer-than-safari.ts';

/** Uses that have been read and found harmless, each with the scripts that may hold it. */
const HARMLESS: [scripts: RegExp, features: string[], why: string][] = [
  [/./, ['.startViewTransition'], 'React catches its absence'],
  [/kiosk|later-screens/, ['.requestFullscreen', '.estimate'], 'the kiosk goes on without them'],
  [/live-call/, ['.exitFullscreen'], 'Daily calls it only in full screen'],
  [/reader/, ['.grow', '.handle'], 'a kiosk offers scanning only once it has read a page itself'],
  [
    /pdfjs/,
    [
      '.transferToFixedLength',
      'iterator helper',
      'Uint8Array.fromBase64',
      '.toBase64',
      'URL.parse',
    ],
    'app/desk/cv/pdfjs.ts adds them',
  ],
  [/pdfjs/, ['Iterator.concat', 'Iterator.from'], 'core-js tries them before it adds its own'],
  [/pdfjs/, ['DecompressionStream'], 'pdf.js falls back on its own decoder'],
  [/pdfjs/, ['AbortSignal.any', 'CompressionStream', '.grow'], 'only for editing, or WebAssembly'],
];

const folder = process.argv[2] ?? 'dist/web';

for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
  if (!/\.m?js$/.test(file)) continue;
  const harmless = HARMLESS.flatMap(([scripts, features]) => (scripts.test(file) ? features : []));
  for (const feature of newerThanSafari(readFileSync(join(folder, file), 'utf8'))) {
    if (harmless.includes(feature)) continue;
    console.error(`${file} uses ${feature}, which Safari ${OLDEST_SAFARI}.0 lacks.`);
    process.exitCode = 1;
  }
}
if (process.exitCode) {
  console.error('Avoid it, test for it, or say in app/build/check-browsers.ts why it is harmless.');
}
