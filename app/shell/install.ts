import { useSyncExternalStore } from 'react';

/**
 * - `installed`: this window is the installed app.
 * - `promptable`: the browser will show its own dialog on `promptToInstall()`.
 * - `ios`: installed by hand, from the Share menu.
 * - `unavailable`: the browser offers nothing, or the app is installed and this is a tab.
 */
export type InstallState = 'installed' | 'promptable' | 'ios' | 'unavailable';

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallPromptEvent;
  }
}

let offer: InstallPromptEvent | null = null;
const listeners = new Set<() => void>();

function setOffer(next: InstallPromptEvent | null): void {
  offer = next;
  for (const listener of listeners) listener();
}

// The offer comes once, and may come before anything has rendered.
if (!import.meta.env.SSR) {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    setOffer(event);
  });
  addEventListener('appinstalled', () => setOffer(null));
}

export function getInstallState(): InstallState {
  // Not `fullscreen`: a plain tab that a script made full screen reports that mode too.
  const ownWindow =
    matchMedia('(display-mode: standalone)').matches ||
    ('standalone' in navigator && navigator.standalone === true);
  if (ownWindow) return 'installed';
  if (offer) return 'promptable';
  return isIos() ? 'ios' : 'unavailable';
}

export function useInstallState(): InstallState {
  return useSyncExternalStore(subscribe, getInstallState, () => 'unavailable');
}

export async function promptToInstall(): Promise<void> {
  const spent = offer;
  setOffer(null);
  await spent?.prompt();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function isIos(): boolean {
  // An iPad calls itself a Mac; only its touch screen gives it away.
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}
