import type { Generated } from 'kysely';

export interface AuditTables {
  audit: {
    id: Generated<number>;
    at: string;
    action: 'export' | 'erasure' | 'restore';
    actor: string;
    summary: string;
  };
}
