/** Shared by page and worker, which may be of different releases, so these values never change. */
export const SYNC_TAG = 'hirebell-outbox';

/** The type that workbox-window's `messageSkipWaiting` posts. */
export const SKIP_WAITING = 'SKIP_WAITING';

export const KIOSK_PATH = '/kiosk';
