import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { sortOfflineFiles } from './offline-files.ts';
import { READER_FOLDER } from './reader-files.ts';

/** The manifest, and the service worker with its list of files to keep for offline use. */
export function installable(): Plugin[] {
  // The worker is built even after a failure, and an error of its own would hide that one.
  let sortFile: ReturnType<typeof sortOfflineFiles> = () => undefined;

  return [
    {
      name: 'hirebell:offline-files',
      writeBundle(_options, bundle) {
        sortFile = sortOfflineFiles(bundle);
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
          (entries) => ({
            manifest: entries.flatMap((entry) => {
              const place = sortFile(entry.url);
              return place ? { ...entry, ...place } : [];
            }),
          }),
        ],
      },
    }),
  ];
}
