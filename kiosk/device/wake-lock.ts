export type WakeLockState = 'held' | 'refused' | 'unsupported' | 'doubtful';

/** Before iOS 18.4 an installed app is granted the lock, and its screen sleeps all the same. */
export function mayIgnoreWakeLock(browser: { userAgent: string; standalone?: boolean }): boolean {
  if (!browser.standalone) return false;
  // An iPad calls itself a Mac, and its installed apps may give no version at all.
  const [, major = 0, minor = 0] =
    /Version\/(\d+)\.(\d+)/.exec(browser.userAgent) ??
    / OS (\d+)_(\d+)/.exec(browser.userAgent) ??
    [];
  return Number(major) * 100 + Number(minor) < 1804;
}

let sentinel: Promise<WakeLockSentinel | null> = Promise.resolve(null);

/** Asks for the lock unless it is held already. Requests queue, so there is never a second lock. */
export async function requestWakeLock(): Promise<WakeLockState> {
  if (!navigator.wakeLock) return 'unsupported';
  sentinel = sentinel.then((held) =>
    held && !held.released ? held : navigator.wakeLock.request('screen').catch(() => null),
  );
  if (!(await sentinel)) return 'refused';
  return mayIgnoreWakeLock(navigator) ? 'doubtful' : 'held';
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
