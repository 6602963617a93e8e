import type { Migration } from '../columns.ts';

export const createAccounts: Migration = async () => {};
