import type { AccountTables } from './accounts.ts';
import type { AuditTables } from './audit.ts';
import type { FollowUpTables } from './follow-up.ts';
import type { JobTables } from './jobs.ts';
import type { RecordTables } from './records.ts';
import type { SearchTables } from './search.ts';
import type { ServerStateTables } from './server-state.ts';
import type { TabletTables } from './tablets.ts';

/** SQLite takes no boolean and no Date, so on both databases flags are 0 or 1 and times are text. */
export interface Tables
  extends
    RecordTables,
    JobTables,
    ServerStateTables,
    AccountTables,
    SearchTables,
    AuditTables,
    TabletTables,
    FollowUpTables {}
