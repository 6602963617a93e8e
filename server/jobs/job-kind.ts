import type { ScreeningView } from '../contract/follow-up/screening.ts';
import type { Service } from '../contract/follow-up/service-health.ts';
import type { JobView } from '../contract/follow-up/staff-operations.ts';

/** How the desk and a restore treat one type of outbound job. */
export interface JobKind {
  /** What staff call it, such as "The receipt email". */
  label: (payload: unknown) => string;
  /** What it reaches. The desk shows that service as failing while it holds up such a job. */
  service?: Service;
  /** Whether its record lists it. It does unless this says otherwise. */
  isShown?: (state: JobView['state'], screening: ScreeningView | null) => boolean;
  /** Once it has failed, "Retry all" leaves it out. */
  isRetriedAlone?: boolean;
  /** Its result is lost with the database, so after a restore it runs again even if it had finished. */
  isRedoneAfterRestore?: boolean;
}

export const jobKindsOf = (features: { jobKinds?: Record<string, JobKind> }[]) =>
  new Map(features.flatMap((feature) => Object.entries(feature.jobKinds ?? {})));
