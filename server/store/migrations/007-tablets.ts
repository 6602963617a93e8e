import type { Migration } from '../columns.ts';

export const createTablets: Migration = async () => {};
