import type { Stamps } from '../contract/submissions.ts';
import type { Sender } from '../http/callers.ts';
import type { Trx } from '../store/store.ts';
import type { RecordTables, SubmissionKind } from '../store/tables/records.ts';

export interface StoredSubmission {
  kind: SubmissionKind;
  id: number;
  key: string;
  sender: Sender;
  /** As the device sent them. The row's `event_id` is left for the events feature to settle. */
  stamps: Stamps;
}

export interface AddedCv {
  id: number;
  submissionKey: string;
  origin: RecordTables['cvs']['origin'];
  isCurrent: boolean;
}

/** How features hear of records. Each runs inside the transaction, with the key locked. */
export interface RecordHooks {
  /** Once for each submission, never for a replay. A CV that came with it is already stored. */
  stored: (trx: Trx, submission: StoredSubmission) => Promise<void>;
  /** Also for a CV whose application has not arrived yet. */
  cvAdded: (trx: Trx, cv: AddedCv) => Promise<void>;
  /** After a record's own fields were edited, or one of its CVs was removed. */
  changed: (trx: Trx, key: string) => Promise<void>;
  /** Before the record's own rows go. A feature deletes whatever it holds for the key. */
  erasing: (trx: Trx, key: string) => Promise<void>;
}

export function combineHooks(all: () => Partial<RecordHooks>[]): RecordHooks {
  return {
    async stored(trx, submission) {
      for (const hooks of all()) await hooks.stored?.(trx, submission);
    },
    async cvAdded(trx, cv) {
      for (const hooks of all()) await hooks.cvAdded?.(trx, cv);
    },
    async changed(trx, key) {
      for (const hooks of all()) await hooks.changed?.(trx, key);
    },
    async erasing(trx, key) {
      for (const hooks of all()) await hooks.erasing?.(trx, key);
    },
  };
}
