import { BUILT_IN_IDENTITY } from '../../server/contract/identity/built-in.ts';
import { BODY_SLOT, HEAD_SLOT } from '../../server/contract/page-data.ts';
import { escapeHtml, NO_INDEX } from '../../server/contract/html.ts';

interface PageAssets {
  entry: string;
  imports: string[];
  stylesheets: { fileName: string; css: string }[];
}

const NEEDS_SCRIPTS =
  'This page needs JavaScript. Turn it on in your browser’s settings, then reload.';

const VITE_ASSET_TAGS =
  /\s*<(?:script type="module"[^>]*><\/script|link rel="(?:modulepreload|stylesheet)"[^>]*)>/g;

/**
 * Holds back a submit that comes before a form's script. It listens on the window,
 * because React stops events at its root while a page waits to be hydrated.
 */
const REMEMBER_SUBMIT = `addEventListener("submit",e=>{"prerendered"in e.target.dataset&&(e.preventDefault(),e.target.dataset.submitted="")},true)`;

export function pageTemplate(template: string, assets: PageAssets): string {
  const head = [HEAD_SLOT, ...assets.stylesheets.map(inlineStylesheet)];
  const body = [`<script>${REMEMBER_SUBMIT}</script>`, BODY_SLOT, ...scriptTags(assets, 'low')];
  return fill(template.replace(VITE_ASSET_TAGS, ''), head, body);
}

/** Each file is a round trip to the worker, so the kiosk's styles are in its page too. */
export function kioskHtml(template: string, assets: PageAssets): string {
  const body = ['<div id="root"></div>', ...scriptTags(assets, 'auto')];
  return fill(
    template.replace(VITE_ASSET_TAGS, ''),
    assets.stylesheets.map(inlineStylesheet),
    body,
  );
}

/** The page that the browser renders by itself. */
export function shellHtml(template: string): string {
  const head = [`<title>${escapeHtml(BUILT_IN_IDENTITY.name)}</title>`, NO_INDEX];
  const body = ['<div id="root"></div>', `<noscript>${NEEDS_SCRIPTS}</noscript>`];
  return fill(template, head, body);
}

function fill(template: string, head: string[], body: string[]): string {
  // The replacements are functions, because `$` is special in a replacement string.
  return template
    .replace('</head>', () => `${head.join('\n')}\n</head>`)
    .replace('<div id="root"></div>', () => body.join('\n'));
}

/** A disabled link is never fetched, but it tells Vite's chunk loader that the styles are here. */
function inlineStylesheet({ fileName, css }: PageAssets['stylesheets'][number]): string {
  return `<style>${css.trim()}</style><link rel="stylesheet" href="/${fileName}" disabled>`;
}

/** Low priority leaves a slow connection to the fonts: the page can be read without its script. */
function scriptTags({ entry, imports }: PageAssets, priority: 'low' | 'auto'): string[] {
  const attributes = `crossorigin fetchpriority="${priority}"`;
  return [
    ...imports.map((fileName) => `<link rel="modulepreload" href="/${fileName}" ${attributes}>`),
    `<script type="module" src="/${entry}" ${attributes}></script>`,
  ];
}
