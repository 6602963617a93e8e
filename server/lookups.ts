import type { Expression } from 'kysely';
import type { CvText } from './contract/desk/search.ts';
import type { ScreeningView } from './contract/follow-up/screening.ts';
import type { Overview } from './contract/follow-up/staff-operations.ts';
import type { CallerSources } from './http/callers.ts';
import type { Application } from './records/model.ts';
import type { Db } from './store/store.ts';

/** What one feature may ask of another. Each is provided by the feature that owns the data. */
export interface Lookups extends CallerSources {
  /** Accounts: the address of everyone who can sign in. */
  staffEmails: (db: Db) => Promise<string[]>;
  /** Events: every event, newest first. */
  events: () => Promise<{ eventId: number; name: string }[]>;
  /** Search. */
  cvText: (db: Db, cvId: number) => Promise<CvText>;
  /** The applicant's page. */
  applicantLink: (db: Db, application: Application) => Promise<string>;
  /** The keys of those who ask for erasure, as a subquery. */
  asksForErasure: () => Expression<string>;
  /** Screening. */
  screening: (db: Db, application: Application) => Promise<ScreeningView | null>;
  interviewUrl: (db: Db) => Promise<string>;
  workQueues: () => Promise<Pick<Overview, 'awaitingRelease' | 'needingPerson'>>;
  /** How each outside service is set up. These are missing while it is off. */
  callSetup?: () => Promise<Overview['calls']>;
  emailSetup?: () => Promise<Overview['email']>;
  webhookSetup?: () => Overview['webhook'];
}
