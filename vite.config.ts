import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { CHUNK_GROUPS } from './app/build/chunk-groups.ts';
import { devPages, devProxy } from './app/build/dev-server.ts';
import { installable } from './app/build/installable.ts';
import { messageParts } from './app/build/message-parts.ts';
import { precompress } from './app/build/precompress.ts';
import { pageTemplates } from './app/build/page-templates.ts';
import { readerFiles } from './app/build/reader-files.ts';
import { sharedHead } from './app/build/shared-head.ts';
import { KIOSK_FILE } from './server/contract/paths.ts';

export default defineConfig(({ command }) => ({
  plugins: [
    react(),
    messageParts(),
    sharedHead(),
    devPages(),
    pageTemplates(),
    readerFiles(),
    installable(),
    precompress(),
  ],
  server: command === 'serve' ? { proxy: devProxy() } : {},
  worker: { format: 'es' },
  build: {
    outDir: 'dist/web',
    // Kiosk tablets are often old iPads.
    target: ['es2022', 'safari16'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      input: { site: 'index.html', kiosk: KIOSK_FILE },
      output: { codeSplitting: { groups: CHUNK_GROUPS } },
    },
  },
}));
