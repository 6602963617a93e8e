import { useSyncExternalStore } from 'react';
import { observable } from '../../sw/observable.ts';

/**
 * - `installed`: this window is the installed app.
 * - `promptable`: the browser will show its own dialog on `promptToInstall()`.
 * - `ios`: installed by hand, from the Share menu.
 * - `unavailable`: the browser offers nothing, or the app is installed and this is a tab.
 */
type InstallState = 'installed' | 'promptable' | 'ios' | 'unavailable';

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallPromptEvent;
  }
}

const offer = observable<InstallPromptEvent | null>(null);

// The offer comes once, and may come before anything has rendered.
if (!import.meta.env.SSR) {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer.set(event);
  });
  addEventListener('appinstalled', () => offer.set(null));
}

export function getInstallState(): InstallState {
  // Not `fullscreen`: a plain tab that a script made full screen reports that mode too.
  const ownWindow =
    matchMedia('(display-mode: standalone)').matches ||
    ('standalone' in navigator && navigator.standalone === true);
  if (ownWindow) return 'installed';
  if (offer.get()) return 'promptable';
  return isIos() ? 'ios' : 'unavailable';
}

export function useInstallState(): InstallState {
  return useSyncExternalStore(offer.subscribe, getInstallState, () => 'unavailable');
}

export async function promptToInstall(): Promise<void> {
  const spent = offer.get();
  offer.set(null);
  await spent?.prompt();
}

function isIos(): boolean {
  // An iPad calls itself a Mac; only its touch screen gives it away.
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}
