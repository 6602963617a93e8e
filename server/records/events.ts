import type { NextStep } from '../contract/follow-up/screening.ts';
import type { GivenAnswers } from '../contract/openings/answer.ts';
import type { Stamps } from '../contract/submissions.ts';
import type { Sender } from '../http/callers.ts';
import type { SubmissionKind } from '../store/tables/records.ts';
import type { Locked } from './locked.ts';
import type { StoredCv } from './model.ts';

/** What features hear of a record. A listener runs inside the transaction, with the key locked. */
export interface RecordEvents {
  /** Once for each submission, never for a replay. A CV that came with it is already stored. */
  received: {
    kind: SubmissionKind;
    sender: Sender;
    /** As the device sent them. The record's event is left for the events feature to settle. */
    stamps: Stamps;
    /** False too if the same file came ahead of it. */
    broughtCv: boolean;
  };
  /** Also for a CV whose application has not arrived yet, and for one that staff choose. */
  cvAdded: Pick<StoredCv, 'id' | 'origin'> & { isCurrent: boolean; isWithForm: boolean };
  /** Its text is stored, or the reason why it has none. */
  cvRead: { cvId: number };
  /** The record's own fields were edited, or one of its CVs was removed. */
  changed: void;
  /** Staff corrected the phone to another number. `changed` follows. */
  numberCorrected: void;
  /** A note was added, replaced or removed. Its application may not have arrived yet. */
  notesChanged: void;
  statusChanged: { kind: SubmissionKind; status: string };
  /** A screening has chosen its next step, or a different one than before. */
  screened: { nextStep: NextStep };
  /** The key came again, with another phone number or without its consent. Neither is stored. */
  correctedTooLate: { changed: 'phone' | 'consent' };
  /** Nobody knows whether a call was placed, so a person must check. */
  callInDoubt: void;
  /** An email to the applicant bounced, or the mailbox's cap withheld it. */
  emailFailed: { letter: string };
  /** The applicant asked on their own page. */
  stopRequested: void;
  erasureRequested: void;
  /** The applicant is typing answers, or has sent them. Screening refuses them if none is open. */
  writingBegun: void;
  answersWritten: { answers: GivenAnswers; revision?: string };
  /** Questions are open, and the call was missed or will not be made. */
  writingOffered: void;
  /** Staff let a fair's application go on, which also vouches for one that is in a burst. */
  released: { actor: string };
  /** Its follow-up had waited in a burst, and goes on. */
  leftBurst: void;
  /** Heard before the record's own rows go. A feature deletes whatever it holds for the key. */
  erased: void;
}

export type Listeners<Own = unknown> = {
  [Name in keyof RecordEvents]?: (
    locked: Locked<Own>,
    event: RecordEvents[Name],
  ) => Promise<unknown>;
};

export type Emit = <Name extends keyof RecordEvents>(
  locked: Locked,
  name: Name,
  ...event: RecordEvents[Name] extends void ? [] : [RecordEvents[Name]]
) => Promise<void>;

export function createEmit(features: { on?: Listeners }[]): Emit {
  return async (locked, name, ...[event]) => {
    for (const { on } of features) {
      const listener = on?.[name];
      if (listener) await listener(locked, event as RecordEvents[typeof name]);
    }
  };
}
