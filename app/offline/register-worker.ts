import { Workbox } from 'workbox-window';
import { HOUR, SECOND } from '../../server/contract/time.ts';
import { offerUpdate } from './updates.ts';

const RETRY_INSTALL_MS = 30 * SECOND;
const LOOK_FOR_UPDATE_MS = HOUR;

/** The new worker can be slow to take over. If someone uses the page meanwhile, it is not reloaded. */
function reloadOnceActive(worker: ServiceWorker) {
  const touched = new AbortController();
  const { signal } = touched;
  for (const type of ['pointerdown', 'keydown', 'input']) {
    addEventListener(type, () => touched.abort(), { signal, capture: true });
  }
  const reloadIfActive = () => worker.state === 'activated' && location.reload();
  worker.addEventListener('statechange', reloadIfActive, { signal });
}

async function register(): Promise<ServiceWorkerRegistration | undefined> {
  const workbox = new Workbox('/sw.js');
  let registration: ServiceWorkerRegistration | undefined;

  // Only the tab that asks is reloaded. In the others the offer stands until they ask too.
  function apply() {
    if (!registration?.waiting) return location.reload();
    reloadOnceActive(registration.waiting);
    workbox.messageSkipWaiting();
  }

  workbox.addEventListener('waiting', () => offerUpdate(apply));
  registration = await workbox.register();

  // Workbox stops watching after the first update that it did not start; a kiosk sees many.
  let controller = navigator.serviceWorker.controller;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (controller) offerUpdate(apply);
    controller = navigator.serviceWorker.controller;
  });
  registration?.addEventListener('updatefound', () => {
    const worker = registration.active && registration.installing;
    worker?.addEventListener('statechange', () => {
      if (worker.state === 'installed') offerUpdate(apply);
    });
  });
  return registration;
}

/** Installs the worker, again if a bad network spoilt it, and then looks out for new releases. */
export function registerWorker(): void {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  let registration: ServiceWorkerRegistration | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function check() {
    try {
      if (registration?.active) await registration.update();
      else if (!registration?.installing) registration = await register();
    } catch {
      // Offline, behind a portal, or workers are blocked. The page works without one.
    }
    clearTimeout(timer);
    const waitMs = registration?.active ? LOOK_FOR_UPDATE_MS : RETRY_INSTALL_MS;
    timer = setTimeout(() => void check(), waitMs);
  }

  void check();
  addEventListener('online', () => void check());
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void check();
  });
}
