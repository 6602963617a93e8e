import type { Ground } from '../../ground.ts';
import type { Db, Trx } from '../../store/store.ts';

export interface Carrying {
  ground: Ground;
  /** The database that is being replaced. */
  from: Db;
  /** The backup that takes its place. */
  to: Trx;
}
