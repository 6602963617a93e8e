import type { Writing } from './database.ts';

/**
 * Unsent forms are kept in the `device` store, under names that no earlier release reads. A new
 * store would need an upgrade, which a sleeping tab can block.
 */
export const draftName = (id: string) => `draft:${id}` as const;
export const draftFileName = (id: string) => `draft:${id}:file` as const;

/** One draft with its file or, with no `id`, all of them. */
export const draftRange = (id = '') => IDBKeyRange.bound(draftName(id), draftName(`${id}\uffff`));

export function deleteDraftsIn(transaction: Writing, id?: string): Promise<void> {
  return transaction.objectStore('device').delete(draftRange(id));
}
