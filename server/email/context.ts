import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import type { Mailer } from './mailer.ts';
import type { EmailTables } from './tables.ts';

export interface Context extends Services<EmailTables> {
  mailer: Mailer;
  /** Who is alerted: `STAFF_EMAILS`, or else everyone who has a desk account. */
  staffAddresses: (db: Db) => Promise<string[]>;
}
