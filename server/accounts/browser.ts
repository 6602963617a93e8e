import type { Context } from 'koa';
import { DAY } from '../contract/time.ts';
import { ApiError } from '../http/api-error.ts';
import type { Services } from '../services.ts';

/**
 * Browsers say where a request comes from: by `Sec-Fetch-Site` on HTTPS, otherwise by `Origin`
 * on every write. With neither, it is a program, which holds nobody's cookie but its own.
 */
export function isFromAnotherSite({ publicUrl }: Services, ctx: Context): boolean {
  const site = ctx.get('Sec-Fetch-Site');
  if (site) return site !== 'same-origin' && site !== 'none';
  const origin = ctx.get('Origin');
  if (!origin || origin === publicUrl()) return false;
  return !URL.canParse(origin) || new URL(origin).host !== ctx.host;
}

export function refuseOtherSites(services: Services, ctx: Context): void {
  if (isFromAnotherSite(services, ctx)) {
    throw new ApiError('forbidden', 'This can only be done from the desk’s own pages.');
  }
}

/** A null `value` removes the cookie. */
export function setCookie(
  { publicUrl }: Services,
  ctx: Context,
  { name, days }: { name: string; days: number },
  value: string | null,
): void {
  // A proxy that ends TLS may go unmentioned in the settings, but the page knows its own scheme.
  const isHttps = ctx.secure || (ctx.get('Origin') || publicUrl()).startsWith('https:');
  ctx.cookies.secure = isHttps;
  ctx.cookies.set(name, value, {
    path: '/api',
    httpOnly: true,
    sameSite: 'strict',
    secure: isHttps,
    maxAge: days * DAY,
  });
}
