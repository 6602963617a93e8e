import { observable } from './observable.ts';

const changeCount = observable(0);
const countChange = () => changeCount.set(changeCount.get() + 1);

const otherContexts = new BroadcastChannel('hirebell-changes');
otherContexts.addEventListener('message', countChange);

/** Hears of every write to the outbox or the tablet record: by this page, a tab or the worker. */
export const subscribeToChanges = changeCount.subscribe;

export function announceChange(): void {
  otherContexts.postMessage(null);
  countChange();
}
