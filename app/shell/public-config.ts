import { useSyncExternalStore } from 'react';
import type { PublicConfig } from '../../server/contract/config.ts';
import { CONFIG_PATH } from '../../server/contract/paths.ts';

const STORAGE_KEY = 'hirebell-config-v1';
const TIMEOUT_MS = 15_000;
const RETRY_MS = 30_000;

let config: PublicConfig | null = null;
let started = false;
let retry: number | undefined;
const listeners = new Set<() => void>();

/** The server's public settings: null until known, then remembered for visits with no network. */
export function usePublicConfig(): PublicConfig | null {
  return useSyncExternalStore(subscribeToPublicConfig, getPublicConfig, () => null);
}

export function getPublicConfig(): PublicConfig | null {
  return config;
}

/** The first subscriber starts the loading. */
export function subscribeToPublicConfig(listener: () => void): () => void {
  listeners.add(listener);
  if (!started) {
    started = true;
    void recall();
    if (navigator.onLine) void refresh();
    addEventListener('online', () => void refresh());
  }
  return () => listeners.delete(listener);
}

async function parse(json: string): Promise<PublicConfig> {
  // Loaded late, to keep the schema library out of the home page's script.
  const { publicConfigSchema } = await import('../../server/contract/config.ts');
  return publicConfigSchema.parse(JSON.parse(json));
}

function publish(next: PublicConfig): void {
  config = next;
  for (const listener of listeners) listener();
}

async function recall(): Promise<void> {
  try {
    const json = localStorage.getItem(STORAGE_KEY);
    const remembered = json === null ? null : await parse(json);
    if (remembered && !config) publish(remembered);
  } catch {
    // Storage is blocked, or holds another release's shape: the server's answer will do.
  }
}

async function refresh(): Promise<void> {
  clearTimeout(retry);
  try {
    const response = await fetch(CONFIG_PATH, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const json = await response.text();
    publish(await parse(json));
    remember(json);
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
