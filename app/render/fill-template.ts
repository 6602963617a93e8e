import { BUILT_IN_IDENTITY } from '../../server/contract/identity/built-in.ts';
import { localePath, LOCALES, splitLocale } from '../../server/contract/locales.ts';
import type { PublicOpening } from '../../server/contract/openings/opening.ts';
import { translated } from '../../server/contract/openings/translated.ts';
import {
  BODY_SLOT,
  HEAD_SLOT,
  PAGE_DATA_ID,
  type PageRequest,
} from '../../server/contract/page-data.ts';
import { IMPRINT_PATH, PUBLIC_PAGES } from '../../server/contract/paths.ts';
import { escapeHtml, jsonScript, NO_INDEX } from '../../server/contract/html.ts';
import { jobPosting } from './job-posting.ts';

interface Meta {
  title: string;
  description: string;
  tagline: string;
}

export function fillTemplate(request: PageRequest, meta: Meta, body: string): string {
  const { path, template, data } = request;
  const { opening, identity = BUILT_IN_IDENTITY } = data;
  const pages = [...PUBLIC_PAGES, ...(identity.imprint ? [IMPRINT_PATH] : [])];
  const isPublic = Boolean(opening) || pages.includes(splitLocale(path).path);
  const head = [
    `<title>${escapeHtml(meta.title)}</title>`,
    `<meta name="description" content="${escapeHtml(meta.description)}">`,
    ...(isPublic ? shareTags(request, meta) : [NO_INDEX]),
    ...(opening
      ? [
          postingTag(
            translated(opening, splitLocale(path).locale),
            request.origin + path,
            identity.name,
          ),
        ]
      : []),
  ];
  const root = `<div id="root"${isPublic ? ` data-canonical-path="${path}"` : ''}>${body}</div>`;
  const dataScript = jsonScript(`type="application/json" id="${PAGE_DATA_ID}"`, data);
  // The replacements are functions, because `$` is special in a replacement string.
  return template
    .replace(BODY_SLOT, () => root + dataScript)
    .replace(HEAD_SLOT, () => head.join('\n'));
}

/** Search engines ask that a closed position be taken out of their lists. */
function postingTag(opening: PublicOpening, url: string, employer: string): string {
  if (!opening.open) return NO_INDEX;
  return jsonScript('type="application/ld+json"', jobPosting(opening, url, employer));
}

function shareTags(
  { origin, path, data }: PageRequest,
  { title, description, tagline }: Meta,
): string[] {
  const { name: brand } = data.identity ?? BUILT_IN_IDENTITY;
  const url = origin + path;
  const english = splitLocale(path).path;
  const alternate = (language: string, other: string) =>
    `<link rel="alternate" hreflang="${language}" href="${origin}${other}">`;
  const openGraph = {
    type: 'website',
    site_name: brand,
    title,
    description,
    url,
    image: `${origin}/share.png${data.pictureQuery ?? ''}`,
    'image:width': '1200',
    'image:height': '630',
    'image:alt': `${brand}. ${tagline}`,
  };
  return [
    `<link rel="canonical" href="${url}">`,
    ...LOCALES.map((locale) => alternate(locale, localePath(locale, english))),
    alternate('x-default', english),
    ...Object.entries(openGraph).map(
      ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
  ];
}
