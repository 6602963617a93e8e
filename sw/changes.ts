const listeners = new Set<() => void>();
const otherContexts = new BroadcastChannel('hirebell-changes');

function callListeners() {
  for (const listener of listeners) listener();
}

otherContexts.addEventListener('message', callListeners);

/** Hears of every write to the outbox or the tablet record: by this page, a tab or the worker. */
export function subscribeToChanges(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function announceChange(): void {
  otherContexts.postMessage(null);
  callListeners();
}
