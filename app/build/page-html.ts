import { ORIGIN_PLACEHOLDER, PUBLIC_PAGES } from '../../server/contract/paths.ts';
import { brand, chrome } from '../content.ts';
import type { RenderedPage } from './rendered-page.ts';

interface PageAssets {
  entry: string;
  imports: string[];
  stylesheets: { fileName: string; css: string }[];
}

const NO_INDEX = '<meta name="robots" content="noindex">';
const VITE_ASSET_TAGS =
  /\s*<(?:script type="module"[^>]*><\/script|link rel="(?:modulepreload|stylesheet)"[^>]*)>/g;

export function prerenderedHtml(template: string, page: RenderedPage, assets: PageAssets): string {
  const isPublic = PUBLIC_PAGES.some((path) => path === page.path);
  const head = [
    `<title>${escapeHtml(page.title)}</title>`,
    `<meta name="description" content="${escapeHtml(page.description)}">`,
    ...(isPublic ? shareTags(page) : [NO_INDEX]),
    ...assets.stylesheets.map(inlineStylesheet),
  ];
  const attributes = isPublic ? ` data-canonical-path="${page.path}"` : '';
  const body = [`<div id="root"${attributes}>${page.body}</div>`, ...scriptTags(assets)];
  return fill(template.replace(VITE_ASSET_TAGS, ''), head, body);
}

/** The page that the browser renders by itself. */
export function shellHtml(template: string): string {
  const head = [`<title>${escapeHtml(brand.name)}</title>`, NO_INDEX];
  const body = ['<div id="root"></div>', `<noscript>${escapeHtml(chrome.needsScripts)}</noscript>`];
  return fill(template, head, body);
}

function fill(template: string, head: string[], body: string[]): string {
  // The replacements are functions, because `$` is special in a replacement string.
  return template
    .replace('</head>', () => `${head.join('\n')}\n</head>`)
    .replace('<div id="root"></div>', () => body.join('\n'));
}

function shareTags({ path, title, description }: RenderedPage): string[] {
  const url = ORIGIN_PLACEHOLDER + path;
  const openGraph = {
    type: 'website',
    site_name: brand.name,
    title,
    description,
    url,
    image: `${ORIGIN_PLACEHOLDER}/share.png`,
    'image:width': '1200',
    'image:height': '630',
    'image:alt': `${brand.name}. ${brand.tagline}`,
  };
  return [
    `<link rel="canonical" href="${url}">`,
    ...Object.entries(openGraph).map(
      ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
  ];
}

/** A disabled link is never fetched, but it tells Vite's chunk loader that the styles are here. */
function inlineStylesheet({ fileName, css }: PageAssets['stylesheets'][number]): string {
  return `<style>${css.trim()}</style><link rel="stylesheet" href="/${fileName}" disabled>`;
}

/** Low priority leaves a slow connection to the fonts: the page can be read without its script. */
function scriptTags({ entry, imports }: PageAssets): string[] {
  const attributes = 'crossorigin fetchpriority="low"';
  return [
    ...imports.map((fileName) => `<link rel="modulepreload" href="/${fileName}" ${attributes}>`),
    `<script type="module" src="/${entry}" ${attributes}></script>`,
  ];
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
