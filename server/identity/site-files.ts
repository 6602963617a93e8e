import { BUILT_IN_COLORS, BUILT_IN_IDENTITY } from '../contract/identity/built-in.ts';
import type { Identity } from '../contract/identity/identity.ts';
import { shadesOf } from '../contract/identity/shades.ts';
import { gatherPageData } from '../http/page-data.ts';
import type { ReadBuilt, SiteFile } from '../http/static-files.ts';
import type { Services } from '../services.ts';
import { hashOf } from '../tokens.ts';
import { readOwnersLogo } from './saved-identity.ts';
import type { IdentityTables } from './tables.ts';

const FAVICON = '/icons/icon.svg';
const SHARE_IMAGE = '/share.png';
const ICONS = new Map([
  [FAVICON, { side: 96, isMasked: false }],
  ['/icons/icon-192.png', { side: 192, isMasked: false }],
  ['/icons/icon-512.png', { side: 512, isMasked: false }],
  ['/icons/maskable-192.png', { side: 192, isMasked: true }],
  ['/icons/maskable-512.png', { side: 512, isMasked: true }],
  ['/icons/apple-touch-icon.png', { side: 180, isMasked: true }],
]);

const revisionOf = (value: unknown) => hashOf(JSON.stringify(value), 'hex').slice(0, 12);

/** Browsers and social sites fetch a picture again only when its address changes. */
export const pictureQuery = ({ logo, color }: Identity) =>
  logo || color ? `?v=${revisionOf([logo, color])}` : '';

function ownManifest(built: Buffer, identity: Identity): string {
  const { name, color } = identity;
  const page = color && shadesOf(color).light.page;
  const manifest = JSON.parse(built.toString(), (key, value: string) =>
    key === 'src' ? value + pictureQuery(identity) : value,
  ) as object;
  return JSON.stringify({
    ...manifest,
    name,
    short_name: name,
    ...(page && { theme_color: page, background_color: page }),
    // They show the product as it comes.
    screenshots: undefined,
  });
}

/** The built files that carry a name, a logo or a colour. Each is left alone until one is set. */
export function identityFiles(services: Services<IdentityTables>): SiteFile {
  const { store, lookups } = services;
  const drawn = new Map<string, { query: string; file: Promise<Buffer | string | undefined> }>();

  /** A worker that differs by a byte is a new release, with a cache of its own. */
  async function ownWorker(readBuilt: ReadBuilt) {
    const { identity = BUILT_IN_IDENTITY, services: inUse } = await gatherPageData(services, '/');
    if (!inUse && revisionOf(identity) === revisionOf(BUILT_IN_IDENTITY)) return undefined;
    const stamp = { revision: revisionOf([identity, inUse]), logo: identity.logo?.src };
    return `self.IDENTITY=${JSON.stringify(stamp)};${String(await readBuilt('/sw.js'))}`;
  }

  async function draw(path: string, { color }: Identity, readBuilt: ReadBuilt) {
    const logo = await readOwnersLogo(store.db);
    const icon = ICONS.get(path);
    if (!icon && path !== SHARE_IMAGE) return logo;
    const colors = color ? shadesOf(color).both : BUILT_IN_COLORS;
    const bell = String(await readBuilt(FAVICON))
      .replaceAll(BUILT_IN_COLORS.brass, colors.brass)
      .replaceAll(BUILT_IN_COLORS.pine, colors.pine)
      .replace('<svg', '<svg width="512" height="512"');
    if (path === FAVICON && !logo) return bell;
    const { loadMark, drawIcon, drawShareImage } = await import('./pictures.ts');
    const mark = await loadMark(logo ?? Buffer.from(bell));
    if (!icon) return drawShareImage(mark, colors);
    const png = await drawIcon(mark, icon.side, icon.isMasked);
    if (path !== FAVICON) return png;
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><image width="1" height="1" href="data:image/png;base64,${png.toString('base64')}"/></svg>`;
  }

  async function picture(path: string, readBuilt: ReadBuilt) {
    const identity = await lookups.lastKnownIdentity();
    const query = pictureQuery(identity);
    const isLogo = path.startsWith('/logos/');
    if (!query || (isLogo && path !== identity.logo?.src)) return undefined;
    const name = isLogo ? 'logo' : path;
    if (drawn.get(name)?.query !== query) {
      const file = draw(path, identity, readBuilt);
      drawn.set(name, { query, file });
      file.catch(() => drawn.delete(name));
    }
    return drawn.get(name)?.file;
  }

  return async (path, readBuilt) => {
    if (path === '/sw.js') return ownWorker(readBuilt);
    if (ICONS.has(path) || path === SHARE_IMAGE || path.startsWith('/logos/')) {
      return picture(path, readBuilt);
    }
    if (path !== '/manifest.webmanifest') return undefined;
    const identity = await lookups.lastKnownIdentity();
    if (identity.name === BUILT_IN_IDENTITY.name && !pictureQuery(identity)) return undefined;
    return ownManifest(await readBuilt(path), identity);
  };
}
