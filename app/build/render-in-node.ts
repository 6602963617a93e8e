import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import react from '@vitejs/plugin-react';
import { build, type Plugin } from 'vite';
import type { RenderedPage } from './rendered-page.ts';

/** Code that only a browser ever loads, such as the desk and the voice SDK, is not built twice. */
const skipBrowserOnlyChunks: Plugin = {
  name: 'hirebell:skip-browser-only-chunks',
  enforce: 'pre',
  resolveId(source, importer, { kind }) {
    const isSkipped = kind === 'dynamic-import' && !importer?.endsWith('/site-pages.ts');
    return isSkipped ? { id: source, external: true } : null;
  },
};

/** Builds the public pages for Node, and runs them there. */
export async function renderInNode(root: string): Promise<RenderedPage[]> {
  const outDir = await mkdtemp(join(tmpdir(), 'hirebell-prerender-'));
  try {
    await build({
      root,
      configFile: false,
      publicDir: false,
      logLevel: 'warn',
      plugins: [react(), skipBrowserOnlyChunks],
      ssr: { noExternal: true },
      build: {
        ssr: 'app/render-pages.tsx',
        outDir,
        emptyOutDir: false,
        rolldownOptions: { output: { entryFileNames: 'render.mjs', codeSplitting: false } },
      },
    });
    const { renderPages } = (await import(pathToFileURL(join(outDir, 'render.mjs')).href)) as {
      renderPages: () => Promise<RenderedPage[]>;
    };
    return await renderPages();
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}
