import type { Insertable } from 'kysely';
import { builtOnce } from '../store/built-once.ts';
import type { CoreTables, Store, Trx } from '../store/store.ts';
import { isErased, lockSubmission } from './submissions.ts';

/** A transaction that holds one submission's lock. */
export interface Locked<Own = unknown> {
  trx: Trx<Own>;
  key: string;
  /** Adds a line to its timeline: a stable kebab-case type, a sentence, and who did it. */
  note: (type: string, summary: string, actor?: string) => Promise<void>;
}

interface Clock {
  now: () => Date;
}

const addToTimeline = builtOnce((db, entry: Insertable<CoreTables['timeline']>) =>
  db.insertInto('timeline').values(entry),
);

export function alreadyLocked<Own>({ now }: Clock, trx: Trx<Own>, key: string): Locked<Own> {
  const core = trx as unknown as Trx;
  return {
    trx,
    key,
    async note(type, summary, actor) {
      const entry = { submission_key: key, at: now().toISOString(), type, summary, actor };
      await addToTimeline(core, entry);
    },
  };
}

/** Does `work` under the key's lock. After an erasure it does nothing, and gives undefined. */
export function unlessErased<Own, Result>(
  services: Clock & { store: Store<Own> },
  key: string,
  work: (locked: Locked<Own>) => Promise<Result>,
): Promise<Result | undefined> {
  const { store } = services;
  return store.transaction(async (trx) => {
    if (isErased(await lockSubmission(store, trx as unknown as Trx, key))) return undefined;
    return work(alreadyLocked(services, trx, key));
  });
}

/** Who the timeline names for what an applicant did on their own page. */
export const APPLICANT = 'The applicant';
