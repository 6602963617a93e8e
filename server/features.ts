import { accessRequests } from './access-requests/feature.ts';
import { accounts } from './accounts/feature.ts';
import { backup } from './backup/feature.ts';
import { bursts } from './bursts/feature.ts';
import { demo } from './demo/feature.ts';
import { connectors } from './destinations/connectors/feature.ts';
import { webhook } from './destinations/webhook/feature.ts';
import { disk } from './disk/feature.ts';
import { email } from './email/feature.ts';
import { letters } from './email/letters/feature.ts';
import { erasure } from './erasure/feature.ts';
import { errorReporting } from './error-reporting/feature.ts';
import { events } from './events/feature.ts';
import { exporting } from './export/feature.ts';
import { followUp } from './follow-up/feature.ts';
import { identity } from './identity/feature.ts';
import { inbox } from './inbox/feature.ts';
import { intake } from './intake/feature.ts';
import { metrics } from './metrics/feature.ts';
import { myApplication } from './my-application/feature.ts';
import { openings } from './openings/feature.ts';
import { report } from './report/feature.ts';
import { screening } from './screening/feature.ts';
import { search } from './search/feature.ts';

/** Listeners run in this order, so that those after `events` find a record filed under its event. */
export const FEATURES = [
  identity,
  intake,
  accounts,
  inbox,
  erasure,
  events,
  openings,
  search,
  exporting,
  backup,
  demo,
  errorReporting,
  webhook,
  connectors,
  email,
  letters,
  screening,
  myApplication,
  followUp,
  report,
  accessRequests,
  metrics,
  // After all that queue jobs for a new record, which it may park.
  bursts,
  disk,
];
