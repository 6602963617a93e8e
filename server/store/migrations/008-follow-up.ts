import type { Migration } from '../columns.ts';

export const createFollowUp: Migration = async () => {};
