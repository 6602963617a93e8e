import { whilePageActive } from '../back-forward-cache.ts';
import type { Entry } from './entry.ts';

type Revision = Pick<Entry, 'key' | 'revision'>;

/** A hold names one revision, so the correction itself goes as soon as it is saved. */
const nameOf = ({ key, revision }: Revision) => `hirebell-hold-${key}-${revision}`;

/** For plain HTTP, which has no Web Locks, and for the moment before a lock is granted. */
const heldHere = new Set<string>();

/**
 * Keeps every sender from an entry that is being corrected. The hold is a Web Lock and is never
 * stored, so it ends with the page, however that ends. It lapses while the page is frozen.
 * Resolves when it has ended.
 */
export async function holdEntry(entry: Revision, until: AbortSignal): Promise<void> {
  const name = nameOf(entry);
  let letGo = () => {};
  heldHere.add(name);
  until.addEventListener('abort', () => {
    heldHere.delete(name);
    letGo();
  });

  function lock() {
    const released = new Promise<void>((resolve) => (letGo = resolve));
    return navigator.locks.request(name, { mode: 'shared' }, () => until.aborted || released);
  }
  try {
    while (!until.aborted) await whilePageActive(lock, () => letGo());
  } catch {
    // With no locks, only this page's own sender holds back.
    await new Promise<void>((resolve) => (until.aborted ? resolve() : (letGo = resolve)));
  }
}

export async function isHeld(entry: Revision): Promise<boolean> {
  const name = nameOf(entry);
  try {
    const { held = [] } = await navigator.locks.query();
    if (held.some((lock) => lock.name === name)) return true;
  } catch {
    // As above.
  }
  return heldHere.has(name);
}
