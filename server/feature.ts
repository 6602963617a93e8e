import type { PublicConfig } from './contract/config.ts';
import type { PageData } from './contract/page-data.ts';
import type { Answered } from './http/request-log.ts';
import type { Route } from './http/route.ts';
import type { ContentSources } from './http/security-headers.ts';
import type { SiteFile } from './http/static-files.ts';
import type { TimeLimits } from './jobs/future-times.ts';
import type { JobKind } from './jobs/job-kind.ts';
import type { JobHandler } from './jobs/job.ts';
import type { Lookups } from './lookups.ts';
import type { Facts, Subject } from './records/disclosure.ts';
import type { Listeners } from './records/events.ts';
import type { Columns, FilterCondition, Finder } from './records/selection.ts';
import type { RestoreStep } from './store/restore-step.ts';
import type { Db, Trx } from './store/store.ts';

/** A figure for monitors. Neither its labels nor its value may tell anything about a person. */
export interface Gauge {
  /** Without the `hirebell_` that every metric's name begins with. */
  name: string;
  help: string;
  samples: { value: number; labels?: Record<string, string> }[];
}

/** What a feature adds to the app. The app factory wires it; no feature imports another. */
export interface Feature<Own = unknown> {
  routes?: Route[];
  /** Is shown every route, and may put one that guards it in its place. */
  wrapRoute?: (route: Route) => Route;
  /** By job type. A job whose type has no handler waits, so a feature that is off loses nothing. */
  jobs?: Record<string, JobHandler>;
  /** By job type: how the desk shows its outbound jobs, whether the feature is on or off. */
  jobKinds?: Record<string, JobKind>;
  on?: Listeners<Own>;
  /** Its data in each record, and its part of a list's filters. */
  columns?: Columns;
  condition?: FilterCondition;
  finds?: Finder;
  provides?: Partial<Lookups>;
  /** The stored times on which it waits or limits, for a corrected clock to bring back. */
  timeLimits?: TimeLimits<Own>;
  restore?: RestoreStep<Own>[];
  /** Runs in every restored database, even when nothing could be carried into it. */
  afterRestore?: (trx: Trx<Own>) => Promise<unknown>;
  /** One short step of taking erased words out of what it keeps. True once none is left. */
  scrub?: (isFirstStep: boolean) => Promise<boolean>;
  /** Its part of the answer to an access request: all that it holds on one of the person's records. */
  discloses?: (db: Db<Own>, subject: Subject) => Promise<Facts>;
  /** Hears of every request once it is over, so it must take next to no time. */
  answered?: (request: Answered) => void;
  gauges?: () => Promise<Gauge[]>;
  publicConfig?: () => Partial<PublicConfig> | Promise<Partial<PublicConfig>>;
  /** Its part of what the page at this public path shows. */
  pageData?: (path: string) => PageData | Promise<PageData>;
  /** Its own version of a built file, if it has one. */
  siteFile?: SiteFile;
  contentSources?: ContentSources;
  /** Runs once the server listens. It may return lines for the start-up banner. */
  start?: () => Promise<string[] | void> | string[];
  stop?: () => Promise<void>;
}
