import type { Draft, Entry } from '../../sw/outbox/entry.ts';
import type { Cause, Outcome } from '../../sw/outbox/judge.ts';
import { post } from '../../sw/outbox/post.ts';
import { clockStamps, tabletStamps } from '../../sw/outbox/stamps.ts';
import { entryFor, saveAsNew, saveEntry } from '../../sw/outbox/write-outbox.ts';
import { lastSeenTablet } from '../../sw/tablet.ts';
import { pageSender, requestBackgroundSync } from './page-sender.ts';

export type Submitted =
  /** Committed. `firstAttempt` is already under way, and nobody has to wait for it. */
  | { kind: 'saved'; entry: Entry; firstAttempt: Promise<Outcome | undefined> }
  /** Storage failed, so it was sent directly. */
  | Exclude<Outcome, { kind: 'try-again' }>
  | { kind: 'not-saved'; isFull: boolean; cause: Cause };

/** Asks the browser not to evict the outbox when the disk runs low. */
export async function requestPersistentStorage(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

function dispatch(entry: Entry) {
  const firstAttempt = pageSender.send(entry);
  void requestBackgroundSync();
  void requestPersistentStorage();
  return { kind: 'saved', entry, firstAttempt } as const;
}

async function sendDirectly(draft: Draft, storageError: unknown): Promise<Submitted> {
  const tablet = draft.source === 'kiosk' ? lastSeenTablet() : null;
  const entry = entryFor(draft, { ...clockStamps(), ...(tablet && tabletStamps(tablet)) });
  const outcome = await post(entry, draft.file?.bytes, tablet?.token);
  if (outcome.kind !== 'try-again') return outcome;
  const isFull = storageError instanceof Error && storageError.name === 'QuotaExceededError';
  return { kind: 'not-saved', isFull, cause: outcome.cause };
}

/** Saves to the outbox and resolves at the commit. It waits for the network only if storage fails. */
export function submit(draft: Draft): Promise<Submitted> {
  return saveEntry(draft).then(dispatch, (error: unknown) => sendDirectly(draft, error));
}

/** Sends a correction that came too late (`key-reused`) as a submission of its own. */
export async function submitAsNew(key: string) {
  const entry = await saveAsNew(key);
  return entry && dispatch(entry);
}
