import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';

const scheduleSchema = z.object({ folder: z.string(), everyHours: z.int(), keep: z.int() });
const lastBackupSchema = z.object({ at: z.string(), path: z.string(), bytes: z.int() });

export type BackupSchedule = z.infer<typeof scheduleSchema>;
export type LastBackup = z.infer<typeof lastBackupSchema>;

export const getBackups = {
  method: 'get',
  path: '/api/desk/backups',
  summary: 'The schedule of backups, and the last one that succeeded',
  access: 'owner',
  responses: {
    200: {
      description: 'Both are null on PostgreSQL, of which Hirebell makes no backups.',
      schema: z.object({
        database: z.enum(['sqlite', 'postgres']),
        schedule: z.nullable(scheduleSchema),
        last: z.nullable(lastBackupSchema),
      }),
    },
  },
} satisfies Operation;
