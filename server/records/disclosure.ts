import type { Messages } from '../contract/messages/types.ts';
import type { Application, Message, StoredCv } from './model.ts';

export type Label = keyof Messages['disclosure']['labels'];

export type Fact = string | number | boolean | null | undefined | Facts | Fact[];

/**
 * What a person is told of themselves: nothing of anyone else, staff included. Each key has its
 * label in the catalogues, and `at` or one that ends in `At` holds a time.
 */
export type Facts = { [Key in Label]?: Fact };

export interface Subject {
  record: Application | Message;
  /** Those of its CVs that are known to be this person's. */
  cvs: StoredCv[];
}
