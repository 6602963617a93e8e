import { useSyncExternalStore } from 'react';
import files from 'virtual:reader-files';
import * as z from 'zod/mini';
import { observable } from '../../../sw/observable.ts';

const KEY = 'hirebell-reader';
/** A verdict holds for the files that earned it. */
const EDITION = Object.values(files)
  .map(({ sha256 }) => sha256.slice(0, 6))
  .join('');

const verdictSchema = z.union([
  z.object({ seconds: z.number() }),
  z.object({ problem: z.enum(['failed', 'slow', 'died']) }),
]);

/** Kept on the tablet. A problem stands until staff test the reader again. */
export type Verdict = z.infer<typeof verdictSchema>;

export type ReaderStatus =
  | Verdict
  | { problem: 'unsupported' | 'no-space' | 'unreachable' }
  | { fetched: number }
  | { isUntested: true };

function storedVerdict(): Verdict | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? '{}') as Record<string, unknown>;
    return verdictSchema.safeParse(stored[EDITION]).data;
  } catch {
    return undefined;
  }
}

function store(verdict: Verdict | undefined) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ [EDITION]: verdict }));
  } catch {
    // The reader is then tested again at the next launch.
  }
}

let verdict = storedVerdict();
let running = 0;

export const readerStatus = observable<ReaderStatus>(verdict ?? { isUntested: true });
export const useReaderStatus = () => useSyncExternalStore(readerStatus.subscribe, readerStatus.get);
export const currentVerdict = () => verdict;

export function setVerdict(next: Verdict | undefined): void {
  store((verdict = next));
  readerStatus.set(next ?? { isUntested: true });
}

/** A page that runs out of memory gets no last word, so its death is written down in advance. */
export function presumeDeath(): () => void {
  running++;
  store({ problem: 'died' });
  return () => {
    if (--running === 0) store(verdict);
  };
}
