import { pageFileFor, SHARE_PATH } from '../server/contract/paths.ts';
import { sendInBackground } from './background-sync.ts';
import type { FileSet, OfflineFile } from './file-sets.ts';
import { KEEP, SKIP_WAITING, SYNC_TAG } from './messages.ts';
import { navigate } from './navigate.ts';
import { createPrecache } from './precache.ts';
import { setsFor, setsInUse, setsOfOpenPages } from './sets-in-use.ts';
import { receiveSharedFiles } from './shared-files.ts';

declare const self: ServiceWorkerGlobalScope & {
  /** The server puts this before the built code, so that a change to it is an update. */
  IDENTITY?: { revision: string; logo?: string };
};

declare global {
  interface ServiceWorkerGlobalScopeEventMap {
    sync: ExtendableEvent & { tag: string };
  }
}

const { revision = '', logo } = self.IDENTITY ?? {};
const ownFiles = logo ? [{ url: logo, revision: null }] : [];
const precache = createPrecache([...(self.__WB_MANIFEST as OfflineFile[]), ...ownFiles], revision);

self.addEventListener('install', (event) => event.waitUntil(precache.install(event)));

self.addEventListener('activate', (event) => {
  event.waitUntil(precache.dropEarlierReleases().finally(() => self.clients.claim()));
  // The kiosk or another language may have opened during the install. Waiting would hold up every request.
  void setsOfOpenPages(self.clients).then((sets) => precache.keep(sets));
});

/** A kiosk may have been opened since this release was installed, and must not lose its parts. */
async function takeOver() {
  const hasKiosk = (await setsInUse(self.clients)).includes('kiosk');
  if (!hasKiosk || (await precache.keep(['kiosk']))) await self.skipWaiting();
}

self.addEventListener('message', (event) => {
  const { type, set } = (event.data ?? {}) as { type?: unknown; set?: FileSet };
  if (type === SKIP_WAITING) event.waitUntil(takeOver());
  if (type === KEEP && set) {
    event.waitUntil(precache.keep([set]).then((isKept) => event.ports[0]?.postMessage(isKept)));
  }
});

self.addEventListener('sync', (event) => {
  if (event.tag === SYNC_TAG) event.waitUntil(sendInBackground());
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin || pathname.startsWith('/api/')) return;
  if (request.method === 'POST' && pathname === SHARE_PATH)
    event.respondWith(receiveSharedFiles(request));
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate') {
    event.respondWith(navigate(request, precache));
    event.waitUntil(precache.refreshPolicy(pageFileFor(pathname)));
    event.waitUntil(precache.keep(setsFor(request.url)));
  } else if (precache.has(pathname) || pathname.startsWith('/assets/')) {
    event.respondWith(precache.match(pathname).then((cached) => cached ?? fetch(request)));
  }
});
