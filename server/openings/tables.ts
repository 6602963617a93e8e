import type { Generated } from 'kysely';

/** No opening and no version is ever deleted: a tablet may deliver answers to any of them. */
export interface OpeningTables {
  openings: {
    id: Generated<number>;
    slug: string;
    /** That of its latest version, for lists. */
    title: string;
    is_open: 0 | 1;
    version: number;
    created_at: string;
  };
  /** `fields` is JSON. */
  opening_versions: { opening_id: number; version: number; fields: string };
  offer_versions: { event_id: number; version: number; fields: string };
}
