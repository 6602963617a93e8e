const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Without PUBLIC_URL the server gives a loopback address, so the browser's origin is used. */
export function shareableUrl(url: string): string {
  const { hostname, pathname, search } = new URL(url);
  return LOOPBACK.test(hostname) ? location.origin + pathname + search : url;
}
