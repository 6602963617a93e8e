import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { NOT_FOUND_FILE, pageFileFor, SHELL_FILE } from '../../server/contract/paths.ts';
import { checkHomeBudget } from './budget.ts';
import { chunksOf, stylesheetsOf, withImports, type Bundle, type Chunk } from './bundle-graph.ts';
import { pageTemplate, shellHtml } from './template-html.ts';
import { buildRenderer } from './build-renderer.ts';

const TEMPLATE_FILE = 'index.html';

/** By path: the source files whose code and styles a page's HTML asks for at once. */
const PRELOADS = {
  '/': ['home-page.tsx'],
  '/learn-more': ['learn-more-page.tsx'],
  '/find-work': ['find-work-page.tsx', 'late-parts.tsx'],
  '/contact': ['contact-page.tsx', 'late-parts.tsx'],
  '/privacy': ['privacy-page.tsx'],
  [`/${NOT_FOUND_FILE}`]: ['not-found-page.tsx'],
};

/** Makes a template for each public page and the shell, and the renderer that the server fills them with. */
export function pageTemplates(): Plugin {
  return {
    name: 'hirebell:page-templates',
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
        const { root, build } = this.environment.config;
        await buildRenderer(root, join(build.outDir, '..'));
        for (const [path, files] of Object.entries(PRELOADS)) {
          const own = files.map((file) => chunkHolding(bundle, file));
          const chunks = withImports(bundle, [entry, ...own]);
          const stylesheets = stylesheetsOf(chunks).map((fileName) => ({
            fileName,
            css: textOf(assetNamed(bundle, fileName)),
          }));
          const imports = chunks.filter((chunk) => chunk !== entry).map(({ fileName }) => fileName);
          const assets = { entry: entry.fileName, imports, stylesheets };
          emit(pageFileFor(path), pageTemplate(template, assets));

          if (path !== '/') continue;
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
