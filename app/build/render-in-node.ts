import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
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
    return await runInThread(join(outDir, 'render.mjs'));
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}

const POST_PAGES = `
const { parentPort, workerData } = require('node:worker_threads');
import(workerData).then(async ({ renderPages }) => parentPort.postMessage(await renderPages()));`;

/** Browser code may open a channel or a timer as it loads, which would keep the build alive. */
async function runInThread(file: string): Promise<RenderedPage[]> {
  const thread = new Worker(POST_PAGES, { eval: true, workerData: pathToFileURL(file).href });
  try {
    const [pages] = (await once(thread, 'message')) as [RenderedPage[]];
    return pages;
  } finally {
    await thread.terminate();
  }
}
