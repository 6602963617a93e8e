import { escapeHtml, jsonScript } from '../contract/html.ts';
import { BUILT_IN_IDENTITY } from '../contract/identity/built-in.ts';
import { shadesOf } from '../contract/identity/shades.ts';
import { BRAND_STYLE_ID, themeCss } from '../contract/identity/theme-css.ts';
import { PAGE_DATA_ID, type PageData } from '../contract/page-data.ts';
import type { Services } from '../services.ts';

/** While the database is away the pages go out without its part, and so still take applications. */
export async function gatherPageData(
  { features, log }: Pick<Services, 'features' | 'log'>,
  path: string,
): Promise<PageData> {
  const data: PageData = {};
  for (const { pageData } of features) {
    try {
      const { services, ...part } = (await pageData?.(path)) ?? {};
      Object.assign(data, part, services && { services: { ...data.services, ...services } });
    } catch (error) {
      log.warn({ error }, 'page rendered without its data');
    }
  }
  return data;
}

export function withColors(template: string, { identity }: PageData): string {
  if (!identity?.color) return template;
  const shades = shadesOf(identity.color);
  return template
    .replace(/(name="theme-color" content=")[^"]*/, `$1${shades.light.page}`)
    .replace('</head>', `<style id="${BRAND_STYLE_ID}">${themeCss(shades)}</style></head>`);
}

/** For the shell and the kiosk, which the browser renders by itself. */
export function withData(html: string, data: PageData): string {
  const name = escapeHtml((data.identity ?? BUILT_IN_IDENTITY).name);
  const script = jsonScript(`type="application/json" id="${PAGE_DATA_ID}"`, data);
  // The replacements are functions, because `$` is special in a replacement string.
  return html
    .replace(`<title>${BUILT_IN_IDENTITY.name}`, () => `<title>${name}`)
    .replace('</body>', () => `${script}</body>`);
}
