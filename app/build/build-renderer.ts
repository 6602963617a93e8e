import react from '@vitejs/plugin-react';
import { build, type Plugin } from 'vite';
import { RENDERER_FILE } from '../../server/contract/page-data.ts';
import { messageParts } from './message-parts.ts';

/** Code that only a browser ever loads, such as the desk and the voice SDK, is not built twice. */
const skipBrowserOnlyChunks: Plugin = {
  name: 'hirebell:skip-browser-only-chunks',
  enforce: 'pre',
  resolveId(source, importer, { kind }) {
    const isSkipped =
      kind === 'dynamic-import' && !/(site-pages\.ts|:message-parts)$/.test(importer ?? '');
    return isSkipped ? { id: source, external: true } : null;
  },
};

/** Builds the public pages for Node, as one file that needs no package. */
export async function buildRenderer(root: string, outDir: string): Promise<void> {
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [react(), messageParts(), skipBrowserOnlyChunks],
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { noExternal: true },
    build: {
      ssr: 'app/render/render-page.tsx',
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: RENDERER_FILE, codeSplitting: false } },
    },
  });
}
