import { STALL_MESSAGES } from '../../server/contract/messages/stalls.ts';
import { NOTES_PATH } from '../../server/contract/events/note.ts';
import { APPLICATIONS_PATH, MESSAGES_PATH } from '../../server/contract/paths.ts';
import { KEY_PATTERN } from '../../server/contract/reference.ts';
import { MINUTE } from '../../server/contract/time.ts';
import type { Outcome } from '../../sw/outbox/judge.ts';
import { post } from '../../sw/outbox/post.ts';
import type { RescuedEntry } from './format.ts';

type EntryKind = 'application' | 'message' | 'note';

/** A replay carries a member of staff's session, so a file may name no other path. */
const KINDS = new Map<string, EntryKind>([
  [APPLICATIONS_PATH, 'application'],
  [MESSAGES_PATH, 'message'],
  [NOTES_PATH, 'note'],
]);

export const kindOf = ({ path }: RescuedEntry) => KINDS.get(path);

export type Replayed = { result: 'arrived' } | { result: 'refused' | 'not-sent'; reason: string };

const MOST_WAITS = 3;
const LONGEST_WAIT_MS = MINUTE;
const NOT_OURS = 'This is not an application, a message or a note that can be read.';
const NO_FILE = 'Its CV could not be read on the tablet, so it is not in the rescue file.';
const SIGNED_OUT = 'You are no longer signed in. Sign in, then import again.';

/** A large fair can hold more entries than the rate limit allows, so the import waits for it. */
async function postPatiently(entry: RescuedEntry, bytes?: ArrayBuffer): Promise<Outcome> {
  for (let waits = 0; ; waits++) {
    const outcome = await post(entry, bytes);
    const isBusy = outcome.kind === 'try-again' && outcome.cause === 'busy';
    if (!isBusy || waits === MOST_WAITS) return outcome;
    const waitMs = Math.min(outcome.retryAfterMs ?? Infinity, LONGEST_WAIT_MS);
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
}

/** Sends an entry as its tablet would have, so that whichever comes second is a mere replay. */
export async function replay(entry: RescuedEntry, file?: Uint8Array): Promise<Replayed> {
  if (!kindOf(entry) || !KEY_PATTERN.test(entry.key))
    return { result: 'refused', reason: NOT_OURS };
  if (entry.file?.size !== file?.length) return { result: 'refused', reason: NO_FILE };

  const outcome = await postPatiently(entry, file?.slice().buffer);
  if (outcome.kind === 'delivered') return { result: 'arrived' };
  if (outcome.kind === 'refused') return { result: 'refused', reason: outcome.refusal.message };
  const reason = outcome.cause === 'unauthorized' ? SIGNED_OUT : STALL_MESSAGES[outcome.cause];
  return { result: 'not-sent', reason };
}
