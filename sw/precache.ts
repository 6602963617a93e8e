import { PrecacheController } from 'workbox-precaching';
import { MINUTE, SECOND } from '../server/contract/time.ts';
import { isIn, isPage, type FileSet, type OfflineFile } from './file-sets.ts';
import { isOurFile } from './is-our-file.ts';
import { setsInUse } from './sets-in-use.ts';

declare const self: ServiceWorkerGlobalScope;

const CACHE_PREFIX = 'hirebell-release-';
/** An open page loads its own release's scripts on demand, long after the server dropped them. */
const EARLIER_RELEASES_KEPT = 3;
const POLICY = 'Content-Security-Policy';
const REFRESH_TIMEOUT_MS = 5 * SECOND;
const DOWNLOAD_TIMEOUT_MS = 3 * MINUTE;

function fingerprint(text: string): string {
  let hash = 0n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/** One cache for each release and identity. After the install, only further sets are added to it. */
export function createPrecache(manifest: OfflineFile[], identityRevision = '') {
  const cacheName = CACHE_PREFIX + fingerprint(JSON.stringify(manifest) + identityRevision);
  const files = manifest.map(({ url }) => url);

  async function insistOnOurs({ request, response }: { request: Request; response: Response }) {
    if (await isOurFile(request.url, response, files)) return response;
    // The browser's own cache may still hold a Wi-Fi portal's page for this address.
    const fresh = await fetch(request.url, { cache: 'reload' });
    if (await isOurFile(request.url, fresh, files)) return fresh;
    throw new Error(`${request.url} is not this release's file, so the install has to wait.`);
  }

  function controllerOf(entries: typeof manifest) {
    const made = new PrecacheController({
      cacheName,
      plugins: [{ fetchDidSucceed: insistOnOurs }],
    });
    made.addToCacheList(entries);
    return made;
  }
  const controller = controllerOf(manifest);

  async function download(file: string): Promise<void> {
    const cache = await caches.open(cacheName);
    const key = controller.getCacheKeyForURL(file) ?? file;
    if (await cache.match(key, { ignoreVary: true })) return;
    const request = new Request(file);
    const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
    const response = await fetch(request, { signal, priority: 'low' });
    await cache.put(key, await insistOnOurs({ request, response }));
  }

  const downloads = new Map<string, Promise<void>>();
  function add(file: string): Promise<void> {
    const adding = downloads.get(file) ?? download(file).finally(() => downloads.delete(file));
    downloads.set(file, adding);
    return adding;
  }

  async function refreshPolicyOf(file: string): Promise<boolean> {
    const cache = await caches.open(cacheName);
    const key = controller.getCacheKeyForURL(file) ?? file;
    const cached = await cache.match(key, { ignoreVary: true });
    if (!cached) return false;
    const signal = AbortSignal.timeout(REFRESH_TIMEOUT_MS);
    const fresh = await fetch(file, { redirect: 'error', signal });
    if (fresh.headers.get(POLICY) === cached.headers.get(POLICY)) return false;
    // Its text may differ within a release, as Find Work's does when an opening is added.
    if (!(await isOurFile(fresh.url, fresh, files))) return false;
    await cache.put(key, fresh);
    return true;
  }

  return {
    /** A page keeps the headers it was cached with, but the policy follows the server's settings. */
    async refreshPolicy(opened: string) {
      const pages = files.filter((file) => isPage(file) && file !== opened);
      try {
        if (await refreshPolicyOf(opened)) await Promise.all(pages.map(refreshPolicyOf));
      } catch {
        // Offline. The next navigation looks again.
      }
    },

    async install(event: ExtendableEvent) {
      const sets = await setsInUse(self.clients);
      const wanted = manifest.filter((file) => !file.set || isIn(sets, file));
      await controllerOf(wanted).install(event);
    },

    /** Whether the sets are cached whole. Pages come last, so that none is kept without its parts. */
    async keep(sets: FileSet[]): Promise<boolean> {
      try {
        // One question for them all, since a launch asks this while it waits for its own files.
        const kept = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
        const wanted = manifest
          .filter((file) => isIn(sets, file))
          .map(({ url }) => url)
          .filter((url) => !kept.has(controller.getCacheKeyForURL(url) ?? url));
        await Promise.all(wanted.filter((file) => !isPage(file)).map(add));
        await Promise.all(wanted.filter(isPage).map(add));
        return true;
      } catch {
        // Offline, or the server has a later release. The next navigation or request tries again.
        return false;
      }
    },

    has: (path: string) => controller.getCacheKeyForURL(path) !== undefined,

    /** A hashed file may come from any cache, and every other only from this release's. */
    async match(path: string): Promise<Response | undefined> {
      try {
        const key = path.startsWith('/assets/') ? undefined : controller.getCacheKeyForURL(path);
        return await caches.match(key ?? path, { ignoreVary: true, ...(key && { cacheName }) });
      } catch {
        return undefined;
      }
    },

    async dropEarlierReleases() {
      if (self.registration.installing) return;
      const pages = await self.clients.matchAll({ includeUncontrolled: true });
      const earlier = (await caches.keys()).filter(
        (name) => name.startsWith(CACHE_PREFIX) && name !== cacheName,
      );
      const unused = pages.length > 0 ? earlier.slice(0, -EARLIER_RELEASES_KEPT) : earlier;
      await Promise.all(unused.map((name) => caches.delete(name)));
    },
  };
}

export type Precache = ReturnType<typeof createPrecache>;
