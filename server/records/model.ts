import type { Selectable } from 'kysely';
import type { Details } from '../contract/application-fields.ts';
import type { NextStep } from '../contract/follow-up/screening.ts';
import type { Locale } from '../contract/locales.ts';
import type { AttachmentTables } from '../store/tables/records.ts';
import type { StoredAnswer } from './answers.ts';

export type StoredCv = Selectable<AttachmentTables['cvs']>;

interface Submitted {
  /** The number on the receipt. */
  id: number;
  key: string;
  reference: string;
  name: string;
  email: string;
  emailNormalised: string;
  status: string;
  source: 'site' | 'poster' | 'kiosk';
  event: { eventId: number; name: string } | null;
  eventZone: string | null;
  /** `name` is null for a tablet that never paired. */
  tablet: { tabletId: string; name: string | null; sequence: number | null } | null;
  deviceZone: string | null;
  /** By the device's clock: shown, never relied on. */
  capturedAt: string | null;
  receivedAt: string;
  unknownFields: Record<string, unknown>;
  sameEmailCount: number;
}

export interface Application extends Submitted, Details {
  kind: 'application';
  /** `version` is the one whose form was filled in. */
  opening: { openingId: number; title: string; version: number } | null;
  answers: StoredAnswer[];
  locale: Locale;
  phoneCountry: string | null;
  phoneE164: string | null;
  rating: number | null;
  callConsent: { text: string; at: string } | null;
  /** The current one. Null while it is to follow. */
  cv: Pick<StoredCv, 'id' | 'name' | 'size' | 'sha256' | 'format'> | null;
  erasureRequestedAt: string | null;
  outcome: NextStep | null;
  /** Why it waits for a person, in whole sentences. Null if it does not. */
  needsPerson: string | null;
}

/** What an application's form was for and what it said, which is all that a screening plans by. */
export interface FilledForm extends Pick<
  Application,
  'source' | 'locale' | 'answers' | 'callConsent' | 'unknownFields'
> {
  opening: { openingId: number; version: number } | null;
}

export interface Message extends Submitted {
  kind: 'message';
  message: string;
}

export interface RecordsByKind {
  application: Application;
  message: Message;
}
