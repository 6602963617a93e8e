import type { HtmlTagDescriptor, Plugin } from 'vite';
import { BROWSER_BAR_COLOR, THEME_STORAGE_KEY } from '../shell/theme/theme-storage.ts';

/** Runs before the first paint, so that a dark page never flashes light. */
const APPLY_THEME = `{
let theme;
try { theme = localStorage.getItem('${THEME_STORAGE_KEY}') } catch {}
const dark = theme === 'dark' || (theme === 'auto' && matchMedia('(prefers-color-scheme: dark)').matches);
document.documentElement.dataset.mantineColorScheme = dark ? 'dark' : 'light';
}`;

const FIRST_PAINT_FONT = /-latin-wght-normal-.*\.woff2$/;

const link = (attrs: HtmlTagDescriptor['attrs']) => ({ tag: 'link', attrs });

/** What the site's and the kiosk's pages both need in their head. */
export function sharedHead(): Plugin {
  return {
    name: 'hirebell:shared-head',
    transformIndexHtml(_html, { bundle = {} }) {
      const fonts = Object.keys(bundle).filter((name) => FIRST_PAINT_FONT.test(name));
      const tags: HtmlTagDescriptor[] = [
        { tag: 'script', children: APPLY_THEME },
        { tag: 'meta', attrs: { name: 'theme-color', content: BROWSER_BAR_COLOR } },
        link({ rel: 'icon', href: '/icons/icon.svg', type: 'image/svg+xml' }),
        link({ rel: 'apple-touch-icon', href: '/icons/apple-touch-icon.png' }),
        ...fonts.map((name) =>
          link({ rel: 'preload', href: `/${name}`, as: 'font', crossorigin: true }),
        ),
      ];
      return tags.map((tag) => ({ ...tag, injectTo: 'head' }));
    },
  };
}
