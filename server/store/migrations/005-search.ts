import type { Migration } from '../columns.ts';

export const createSearch: Migration = async () => {};
