import { formatSize, MEGABYTE } from '../../server/contract/format-size.ts';
import { MINUTE } from '../../server/contract/time.ts';
import type { WakeLockState } from '../device/wake-lock.ts';

/** What one line of the readiness list says. A line that is not ready always has a remedy. */
export type Finding =
  { ready: true; detail: string } | { ready: false; detail: string; remedy: string };

export const ready = (detail: string): Finding => ({ ready: true, detail });
export const notReady = (detail: string, remedy: string): Finding => ({
  ready: false,
  detail,
  remedy,
});

/** A day's hundred applicants, each with a photographed CV of the largest size. */
const BYTES_FOR_A_DAY = 250 * MEGABYTE;
const TOLERATED_CLOCK_ERROR_MS = 2 * MINUTE;

export function judgeInstalled(installed: boolean, isApple: boolean): Finding {
  if (installed) return ready('Running as an installed app.');
  return isApple
    ? notReady(
        'Safari may clear a tab’s storage after a week, and does not share it with the installed app.',
        'Tap Share, then Add to Home Screen, and set the kiosk up in that app. Send anything waiting here first.',
      )
    : notReady(
        'In a browser tab visitors can reach the address bar, and storage may be cleared.',
        'Choose Install in the browser’s menu, then open the kiosk from the installed app.',
      );
}

export function judgeOrigin(secure: boolean): Finding {
  return secure
    ? ready('Served securely.')
    : notReady(
        'On plain HTTP there is no camera, and the kiosk cannot open offline.',
        'Send anything waiting, then set the kiosk up again at its https:// address.',
      );
}

export function judgeCache(cached: boolean): Finding {
  return cached
    ? ready('The kiosk opens with no network.')
    : notReady(
        'If the app is closed with no network, it will not open again.',
        'Stay online for a minute, outside private browsing, then check again.',
      );
}

export function judgePersistence(persistent: boolean): Finding {
  return persistent
    ? ready('The browser will not clear what is saved.')
    : notReady(
        'The browser may clear what is saved if the tablet runs short of space.',
        'Install the app, keep plenty of space free, and sync the same day.',
      );
}

export function judgeSpace({ quota, usage = 0 }: StorageEstimate): Finding {
  const remedy = `Make sure the tablet has ${formatSize(BYTES_FOR_A_DAY)} or more free: remove apps or videos, never this browser’s data.`;
  if (quota === undefined) return notReady('This browser does not say how much is free.', remedy);
  const free = Math.max(0, quota - usage);
  const detail = `The browser allows ${formatSize(free)} more.`;
  return free >= BYTES_FOR_A_DAY ? ready(detail) : notReady(detail, remedy);
}

const WAKE_LOCK_PROBLEMS = {
  refused: 'The tablet refused to keep the screen on. The kiosk keeps asking.',
  unsupported: 'This browser cannot keep the screen on.',
  doubtful: 'An installed app cannot keep the screen on before iOS or iPadOS 18.4.',
};

export function judgeWakeLock(state: WakeLockState): Finding {
  if (state === 'held') return ready('The screen stays on.');
  return notReady(
    WAKE_LOCK_PROBLEMS[state],
    'Turn off auto-lock and battery saving in the tablet’s settings, and plug it in.',
  );
}

function formatDuration(milliseconds: number): string {
  const minutes = Math.round(milliseconds / MINUTE);
  if (minutes < 120) return `${minutes} minutes`;
  const hours = Math.round(minutes / 60);
  return hours < 48 ? `${hours} hours` : `${Math.round(hours / 24).toLocaleString('en')} days`;
}

/** `aheadMs` is the tablet's time less the server's, or null when the server did not answer. */
export function judgeClock(aheadMs: number | null): Finding {
  if (aheadMs === null) {
    return notReady(
      'The server could not be reached to compare clocks.',
      'Check the date and time by eye. A wrong clock loses nothing.',
    );
  }
  if (Math.abs(aheadMs) <= TOLERATED_CLOCK_ERROR_MS) return ready('It agrees with the server.');
  return notReady(
    `It is ${formatDuration(Math.abs(aheadMs))} ${aheadMs > 0 ? 'ahead of' : 'behind'} the server.`,
    'Turn on automatic date and time in the tablet’s settings.',
  );
}
