/** All that page and worker say to each other. Releases meet here, so these never change. */
export const SYNC_TAG = 'hirebell-outbox';

/** The type that workbox-window's `messageSkipWaiting` posts. */
export const SKIP_WAITING = 'SKIP_WAITING';

export const KIOSK_PATH = '/kiosk';
