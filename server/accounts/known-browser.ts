import type { Context } from 'koa';
import { sign } from '../contract/sign.ts';
import type { Services } from '../services.ts';
import { secretNamed } from '../store/secrets.ts';
import { isSameSecret, newToken } from '../tokens.ts';
import { setCookie } from './browser.ts';
import type { UserRow } from './users.ts';

/** Proof that this browser once knew the current password. It opens nothing by itself. */
const KNOWN_BROWSER = { name: 'hirebell_browser', days: 365 };

async function cookieFor({ store }: Services, browserId: string, user: UserRow): Promise<string> {
  const secret = await secretNamed(store.db, 'known-browsers');
  const signature = sign(secret, `${browserId} ${user.password_hash}`, 32);
  return `${browserId}.${Buffer.from(signature, 'hex').toString('base64url')}`;
}

export async function rememberBrowser(
  services: Services,
  ctx: Context,
  user: UserRow,
): Promise<void> {
  setCookie(services, ctx, KNOWN_BROWSER, await cookieFor(services, newToken(), user));
}

export async function knownBrowserId(
  services: Services,
  ctx: Context,
  user: UserRow | undefined,
): Promise<string | undefined> {
  const cookie = ctx.cookies.get(KNOWN_BROWSER.name);
  if (!cookie || !user) return undefined;
  const [browserId = ''] = cookie.split('.');
  return isSameSecret(cookie, await cookieFor(services, browserId, user)) ? browserId : undefined;
}
