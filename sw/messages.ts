/** Shared by page and worker, which may be of different releases, so these values never change. */
export const SYNC_TAG = 'hirebell-outbox';

/** The type that workbox-window's `messageSkipWaiting` posts. */
export const SKIP_WAITING = 'SKIP_WAITING';

/** `{type, set}` asks the worker to cache a set of files. It answers whether it has them all. */
export const KEEP = 'KEEP';

export const KIOSK_PATH = '/kiosk';
