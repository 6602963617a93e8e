import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { localePath, LOCALES } from '../../server/contract/locales.ts';
import { KIOSK_START_PARTS, partName } from '../../server/contract/messages/parts.ts';
import {
  KIOSK_FILE,
  NOT_FOUND_FILE,
  pageFileFor,
  SHELL_FILE,
} from '../../server/contract/paths.ts';
import { checkHomeBudget } from './budget.ts';
import { chunksOf, stylesheetsOf, withImports, type Bundle, type Chunk } from './bundle-graph.ts';
import { kioskHtml, pageTemplate, shellHtml } from './template-html.ts';
import { buildRenderer } from './build-renderer.ts';

const TEMPLATE_FILE = 'index.html';

/** By path: the source files whose code and styles a page's HTML asks for at once. */
const PRELOADS = {
  '/': ['home-page.tsx'],
  '/learn-more': ['learn-more-page.tsx'],
  '/find-work': ['find-work-page.tsx', 'late-parts.tsx'],
  '/contact': ['contact-page.tsx', 'late-parts.tsx'],
  '/privacy': ['privacy-page.tsx'],
  '/imprint': ['imprint-page.tsx', 'not-found-page.tsx'],
  [`/${NOT_FOUND_FILE}`]: ['not-found-page.tsx'],
};

const PAGES = LOCALES.flatMap((locale) =>
  Object.entries(PRELOADS).map(([path, files]) => ({ locale, path, files })),
);

/** Makes a template for each public page in each language, the kiosk's page, the shell, and the renderer. */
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
        const emit = (fileName: string, source: string) => {
          if (fileName === TEMPLATE_FILE) templateFile.source = source;
          else this.emitFile({ type: 'asset', fileName, source });
        };

        emit(SHELL_FILE, shellHtml(template));
        const kiosk = assetNamed(bundle, KIOSK_FILE);
        const english = KIOSK_START_PARTS.map((part) => `${partName('en', part)}.js`);
        kiosk.source = kioskHtml(textOf(kiosk), assetsFor(bundle, ['kiosk/main.tsx', ...english]));
        const { root, build } = this.environment.config;
        await buildRenderer(root, join(build.outDir, '..'));
        for (const { locale, path, files } of PAGES) {
          const parts = path === '/' ? (['home'] as const) : (['home', 'site'] as const);
          const messages = parts.map((part) => `${partName(locale, part)}.js`);
          const { chunks, ...assets } = assetsFor(bundle, ['app/main.tsx', ...files, ...messages]);
          const html = pageTemplate(template.replace('lang="en"', `lang="${locale}"`), assets);
          emit(pageFileFor(localePath(locale, path)), html);

          if (path !== '/') continue;
          const script = chunks.map(({ code }) => code);
          const css = [assets.stylesheets.map((sheet) => sheet.css).join('')];
          this.environment.logger.info(`${locale}: ${checkHomeBudget({ script, css })}`);
        }
      },
    },
  };
}

/** What a page needs for these source files, of which the first is its entry. */
function assetsFor(bundle: Bundle, [entryFile = '', ...files]: string[]) {
  const entry = chunkHolding(bundle, entryFile);
  const chunks = withImports(bundle, [entry, ...files.map((file) => chunkHolding(bundle, file))]);
  return {
    chunks,
    entry: entry.fileName,
    imports: chunks.filter((chunk) => chunk !== entry).map(({ fileName }) => fileName),
    stylesheets: stylesheetsOf(chunks).map((fileName) => ({
      fileName,
      css: textOf(assetNamed(bundle, fileName)),
    })),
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
