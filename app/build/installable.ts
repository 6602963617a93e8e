import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import {
  chunksNamed,
  chunksOf,
  stylesheetsOf,
  withImports,
  type Bundle,
  type Chunk,
} from './bundle-graph.ts';
import { READER_FOLDER } from './reader-files.ts';

/** Useless without a network, so no visitor should download them in advance. */
const ONLINE_ONLY = /\/app\/desk\/desk\.tsx$|\/node_modules\/(@vapi-ai|@daily-co)\//;

/** The manifest, and the service worker with its list of files to keep for offline use. */
export function installable(): Plugin[] {
  let offlineCode = new Set<string>();
  const isWanted = (url: string) => !/^assets\/.*\.(m?js|css)$/.test(url) || offlineCode.has(url);

  return [
    {
      name: 'hirebell:offline-code',
      writeBundle(_options, bundle) {
        offlineCode = codeUsableOffline(bundle);
      },
    },
    ...VitePWA({
      strategies: 'injectManifest',
      srcDir: 'sw',
      filename: 'worker.ts',
      injectRegister: false,
      includeManifestIcons: false,
      manifest: JSON.parse(readFileSync('manifest.webmanifest', 'utf8')) as ManifestOptions,
      integration: {
        // The plugin names the worker after its source; installed copies look for /sw.js for ever.
        configureCustomSWViteBuild(config) {
          const output = config.build?.rollupOptions?.output;
          if (output) Object.assign(output, { entryFileNames: 'sw.js' });
        },
      },
      injectManifest: {
        swDest: 'dist/web/sw.js',
        rollupFormat: 'iife',
        globPatterns: ['**/*.html', 'assets/**', 'icons/*'],
        globIgnores: ['**/*.{br,gz}', `${READER_FOLDER}/**`],
        manifestTransforms: [
          (entries) => ({ manifest: entries.filter(({ url }) => isWanted(url)) }),
        ],
      },
    }),
  ];
}

function codeUsableOffline(bundle: Bundle): Set<string> {
  const reached = new Set<Chunk>();
  const visit = (root: Chunk) => {
    const needed = withImports(bundle, [root]);
    if (needed.some(({ moduleIds }) => moduleIds.some((id) => ONLINE_ONLY.test(id)))) return;
    const fresh = needed.filter((chunk) => !reached.has(chunk));
    for (const chunk of fresh) reached.add(chunk);
    for (const chunk of fresh) chunksNamed(bundle, chunk.dynamicImports).forEach(visit);
  };
  chunksOf(bundle)
    .filter(({ isEntry }) => isEntry)
    .forEach(visit);

  const chunks = [...reached];
  // A worker is bundled by itself, so no chunk imports it.
  const workers = Object.keys(bundle).filter((name) => name.startsWith('assets/reader-worker-'));
  return new Set([...chunks.map(({ fileName }) => fileName), ...stylesheetsOf(chunks), ...workers]);
}
