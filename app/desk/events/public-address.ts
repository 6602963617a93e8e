export const isLoopback = (url: string) =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);

/** Without PUBLIC_URL the server gives a loopback address, so the browser's origin is used. */
export function publicAddress(url: string): string {
  const { pathname, search } = new URL(url);
  return isLoopback(url) ? location.origin + pathname + search : url;
}
