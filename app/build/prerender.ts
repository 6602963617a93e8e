import type { Plugin, Rolldown } from 'vite';
import { pageFileFor, SHELL_FILE } from '../../server/contract/paths.ts';
import { checkHomeBudget } from './budget.ts';
import { chunksOf, stylesheetsOf, withImports, type Bundle, type Chunk } from './bundle-graph.ts';
import { prerenderedHtml, shellHtml } from './page-html.ts';
import { renderInNode } from './render-in-node.ts';

const TEMPLATE_FILE = 'index.html';

/** Turns the built `index.html` into one finished HTML file for each public page, and the shell. */
export function prerender(): Plugin {
  return {
    name: 'hirebell:prerender',
    apply: 'build',
    generateBundle: {
      // After Vite has written the template, and before the worker lists the files to precache.
      order: 'post',
      async handler(_options, bundle) {
        const templateFile = assetNamed(bundle, TEMPLATE_FILE);
        const template = textOf(templateFile);
        const entry = chunkHolding(bundle, 'app/main.tsx');
        const emit = (fileName: string, source: string) => {
          if (fileName === TEMPLATE_FILE) templateFile.source = source;
          else this.emitFile({ type: 'asset', fileName, source });
        };

        emit(SHELL_FILE, shellHtml(template));
        for (const page of await renderInNode(this.environment.config.root)) {
          const own = page.preload.map((file) => chunkHolding(bundle, file));
          const chunks = withImports(bundle, [entry, ...own]);
          const stylesheets = stylesheetsOf(chunks).map((fileName) => ({
            fileName,
            css: textOf(assetNamed(bundle, fileName)),
          }));
          const imports = chunks.filter((chunk) => chunk !== entry).map(({ fileName }) => fileName);
          const assets = { entry: entry.fileName, imports, stylesheets };
          emit(pageFileFor(page.path), prerenderedHtml(template, page, assets));

          if (page.path !== '/') continue;
          const script = chunks.map(({ code }) => code);
          const css = [stylesheets.map((sheet) => sheet.css).join('')];
          this.environment.logger.info(checkHomeBudget({ script, css }));
        }
      },
    },
  };
}

function chunkHolding(bundle: Bundle, file: string): Chunk {
  const found = chunksOf(bundle).find(({ moduleIds }) =>
    moduleIds.some((id) => id.endsWith(`/${file}`)),
  );
  if (!found) throw new Error(`No chunk holds ${file}.`);
  return found;
}

function assetNamed(bundle: Bundle, fileName: string): Rolldown.OutputAsset {
  const file = bundle[fileName];
  if (file?.type !== 'asset') throw new Error(`The build has no ${fileName}.`);
  return file;
}

function textOf({ source }: Rolldown.OutputAsset): string {
  return Buffer.from(source).toString();
}
