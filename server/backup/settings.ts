import * as z from 'zod/mini';
import { wholeNumberSetting } from '../setting-types.ts';

export const backupSettingsSchema = z.object({
  BACKUP_DIR: z.optional(z.string()),
  BACKUP_EVERY_HOURS: z._default(wholeNumberSetting(1, 24 * 31), 24),
  BACKUP_KEEP: z._default(wholeNumberSetting(1, 1000), 7),
});

export type BackupSettings = z.infer<typeof backupSettingsSchema>;
