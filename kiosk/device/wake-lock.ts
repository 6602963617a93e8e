export type WakeLockState = 'held' | 'refused' | 'unsupported';

let sentinel: Promise<WakeLockSentinel | null> = Promise.resolve(null);

/** Asks for the lock unless it is held already. Requests queue, so there is never a second lock. */
export async function requestWakeLock(): Promise<WakeLockState> {
  if (!navigator.wakeLock) return 'unsupported';
  sentinel = sentinel.then((held) =>
    held && !held.released ? held : navigator.wakeLock.request('screen').catch(() => null),
  );
  return (await sentinel) ? 'held' : 'refused';
}

/**
 * A browser drops the lock whenever the page is hidden, refuses it on low battery, and in Safari
 * may grant it only after a tap. So every return to the page and every tap asks again.
 */
export function keepAwake(signal: AbortSignal): void {
  const ask = () => {
    if (document.visibilityState === 'visible') void requestWakeLock();
  };
  document.addEventListener('visibilitychange', ask, { signal });
  document.addEventListener('click', ask, { signal });
  ask();
}
