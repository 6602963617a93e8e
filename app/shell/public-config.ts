import { useSyncExternalStore } from 'react';
import type { PublicConfig } from '../../server/contract/config.ts';
import { SECOND } from '../../server/contract/time.ts';
import { observable } from '../../sw/observable.ts';

const STORAGE_KEY = 'hirebell-config-v1';
const TIMEOUT_MS = 15 * SECOND;
const RETRY_MS = 30 * SECOND;

const config = observable<PublicConfig | null>(null);
let started = false;
let retry: number | undefined;

/** The server's public settings: null until known, then remembered for visits with no network. */
export function usePublicConfig(): PublicConfig | null {
  return useSyncExternalStore(subscribeToPublicConfig, getPublicConfig, () => null);
}

export const getPublicConfig = config.get;

/** The first subscriber starts the loading. */
export function subscribeToPublicConfig(listener: () => void): () => void {
  if (!started) {
    started = true;
    void recall();
    if (navigator.onLine) void refresh();
    addEventListener('online', () => void refresh());
  }
  return config.subscribe(listener);
}

async function recall(): Promise<void> {
  try {
    const json = localStorage.getItem(STORAGE_KEY);
    if (json === null) return;
    const { parseConfig } = await import('./load-config.ts');
    if (!config.get()) config.set(parseConfig(json));
  } catch {
    // Storage is blocked, or holds another release's shape: the settings come from the server instead.
  }
}

async function refresh(): Promise<void> {
  clearTimeout(retry);
  try {
    const { requestConfig } = await import('./load-config.ts');
    config.set(await requestConfig({ timeoutMs: TIMEOUT_MS }));
    remember(JSON.stringify(config.get()));
  } catch {
    // No `online` event comes when it was only the server that was down.
    clearTimeout(retry);
    retry = window.setTimeout(() => void refresh(), RETRY_MS);
  }
}

function remember(json: string): void {
  try {
    localStorage.setItem(STORAGE_KEY, json);
  } catch {
    // Storage is full or blocked; this visit has the settings all the same.
  }
}
