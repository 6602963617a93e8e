import type { Generated } from 'kysely';
import type { AuditAction } from '../../contract/desk/audit.ts';

export interface AuditTables {
  audit: {
    id: Generated<number>;
    at: string;
    action: AuditAction;
    actor: string;
    summary: string;
  };
}
