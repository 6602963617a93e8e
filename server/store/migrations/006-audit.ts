import type { Migration } from '../columns.ts';

export const createAudit: Migration = async () => {};
