import type { Expression } from 'kysely';
import type { CvText, Match } from './contract/desk/search.ts';
import type { Question } from './contract/openings/question.ts';
import type { Conversation } from './contract/follow-up/applicant-operations.ts';
import type { ScreeningView } from './contract/follow-up/screening.ts';
import type { Overview } from './contract/follow-up/staff-operations.ts';
import type { FormContext } from './contract/form-context.ts';
import type { Identity } from './contract/identity/identity.ts';
import type { Employer } from './contract/identity/logo.ts';
import type { Opening, PublicOffer } from './contract/openings/opening.ts';
import type { CallerSources } from './http/callers.ts';
import type { Application, Message } from './records/model.ts';
import type { Filters } from './records/selection.ts';
import type { Db } from './store/store.ts';

export interface ShownForm {
  opening: Opening | undefined;
  questions: Question[];
  country: string | undefined;
  /** The parts of the form's context that name nothing here. */
  unknown: (keyof FormContext)[];
}

/** It names no person. Of those with the same `once`, only the first is sent. */
export interface StaffNotice {
  once: string;
  subject: string;
  text: string;
}

/** What one feature may ask of another. Each is provided by the feature that owns the data. */
export interface Lookups extends CallerSources {
  /** Accounts: the address of everyone who can sign in. */
  staffEmails: (db: Db) => Promise<string[]>;
  /** Events: every event, newest first. */
  events: () => Promise<{ eventId: number; name: string }[]>;
  /** Identity: the owner's. Ask each time, since any instance may change it. */
  identity: (db: Db) => Promise<Identity>;
  /** For what must answer even while the database does not. Never inside a transaction. */
  lastKnownIdentity: () => Promise<Identity>;
  employer: (db: Db, eventId: number) => Promise<Employer | undefined>;
  /** Openings: one as it was at that version, or else as it is today. */
  opening: (db: Db, id: number, version?: number) => Promise<Opening | undefined>;
  offer: (db: Db, eventId: number) => Promise<PublicOffer>;
  shownForm: (context: FormContext, eventId: number | undefined) => Promise<ShownForm>;
  /** Search. */
  cvText: (db: Db, cvId: number) => Promise<CvText>;
  /** What a page of a list and its items gain when the filters hold a search. */
  explainSearch: (
    kind: (Application | Message)['kind'],
    filters: Filters,
    found: (Application | Message)[],
  ) => Promise<{
    ofPage: { unsearchedCvs?: number };
    ofRecord: (record: { key: string }) => { match?: Match | null };
  }>;
  /** The applicant's page. */
  applicantLink: (db: Db, application: Application) => Promise<string>;
  screeningLink: (application: Pick<Application, 'id' | 'key'>) => Promise<string>;
  /** The keys of those who ask for erasure, as a subquery. */
  asksForErasure: () => Expression<string>;
  /** Screening. */
  screening: (db: Db, application: Application) => Promise<ScreeningView | null>;
  conversation: (db: Db, application: Application) => Promise<Conversation>;
  /** The general application's booking link. */
  interviewUrl: (db: Db) => Promise<string>;
  /** Whether this key's receipt carries a `screeningUrl`. Never a kiosk's, or an erased one's. */
  hasScreeningLink: (key: string) => Promise<boolean>;
  workQueues: () => Promise<Pick<Overview, 'awaitingRelease' | 'needingPerson'>>;
  /** Why the account has paused dialling, if it has, and the way to try again. */
  callProblem?: () => Promise<{ cause: string; since: string; waiting: number } | null>;
  resumeCalls?: () => Promise<void>;
  /** Destinations: the names of those that have, or may have, any of these records. */
  sentTo: (db: Db, keys: string[]) => Promise<string[]>;
  /** Disk: whether an upload would find room. */
  acceptsApplications: () => Promise<boolean>;
  /** Disk: the free bytes below which staff are warned. */
  lowDiskBytes: () => number;
  /** Email, while it is on: queues one to staff. */
  tellStaff?: (db: Db, notice: StaffNotice) => Promise<void>;
  /** How each outside service is set up. These are missing while it is off. */
  callSetup?: () => Promise<Overview['calls']>;
  emailSetup?: () => Promise<Overview['email']>;
  webhookSetup?: () => Overview['webhook'];
}
