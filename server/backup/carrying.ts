import type { Services } from '../services.ts';
import type { Db, Trx } from '../store/store.ts';

export interface Carrying {
  services: Services;
  /** The database that is being replaced. */
  from: Db;
  /** The backup that takes its place. */
  to: Trx;
}
