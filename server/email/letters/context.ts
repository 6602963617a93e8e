import type { Services } from '../../services.ts';
import type { Db } from '../../store/store.ts';
import type { LetterTables } from './tables.ts';

export interface Context extends Services<LetterTables> {
  company: (db: Db) => Promise<string>;
}
