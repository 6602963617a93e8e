import { resolve } from 'node:path';
import { getBackups } from '../contract/desk/backups.ts';
import { SECOND } from '../contract/time.ts';
import { defineFeature } from '../define-feature.ts';
import type { Gauge } from '../feature.ts';
import { route } from '../http/route.ts';
import { clearFault, raiseFault } from '../jobs/faults.ts';
import { startRecurring } from '../jobs/recurring.ts';
import { counted } from '../records/audit.ts';
import { listDamagedCvs } from '../records/damaged-cvs.ts';
import { backupCommand } from './backup-command.ts';
import { countHeldJobs, heldJobRoutes } from './held-jobs.ts';
import { lastBackup } from './make-backup.ts';
import { mendCommand } from './mend-command.ts';
import { moveCommand } from './move/move-command.ts';
import { finishRestoreCommand } from './restore/finish-command.ts';
import { restoreCommand } from './restore/restore-command.ts';
import { BACKUP_FAULT, BACKUP_JOB, backupJob } from './schedule/backup-job.ts';
import { backupSettingsSchema } from './settings.ts';

const NOT_ON_POSTGRES =
  'BACKUP_DIR is set, but Hirebell makes no backups of PostgreSQL. Schedule them with your provider or pg_dump, and unset it.';

export const backup = defineFeature({
  settings: backupSettingsSchema,
  commands: [backupCommand, restoreCommand, finishRestoreCommand, mendCommand, moveCommand],
  create(services, { BACKUP_DIR: folder, BACKUP_EVERY_HOURS: everyHours, BACKUP_KEEP: keep }) {
    const { store, jobs, now } = services;
    const { db, sqlitePath: live } = store;
    const schedule = folder && live ? { folder: resolve(folder), everyHours, keep } : null;
    const last = async () => (live && (await lastBackup.read(db))) || null;

    async function startSchedule(): Promise<string[]> {
      if (schedule) {
        await startRecurring(db, jobs, BACKUP_JOB);
        return [`  Backup every ${counted(everyHours, 'hour')}, to ${schedule.folder}`];
      }
      await db.deleteFrom('jobs').where('once_key', '=', BACKUP_JOB).execute();
      await clearFault(db, BACKUP_FAULT);
      if (folder) await raiseFault(db, BACKUP_FAULT, NOT_ON_POSTGRES, now());
      return folder ? [NOT_ON_POSTGRES] : [];
    }

    return {
      routes: [
        ...heldJobRoutes(services),
        route(getBackups, async () => ({ database: store.dialect, schedule, last: await last() })),
      ],
      jobs: schedule && live ? { [BACKUP_JOB]: backupJob(services, live, schedule) } : undefined,
      async gauges(): Promise<Gauge[]> {
        const at = (await last())?.at;
        return [
          {
            name: 'last_backup_timestamp_seconds',
            help: 'When the last whole backup of SQLite was begun, or 0. PostgreSQL has no sample.',
            samples: live ? [{ value: at ? Date.parse(at) / SECOND : 0 }] : [],
          },
          {
            name: 'damaged_cvs',
            help: 'Stored CVs that were found damaged.',
            samples: [{ value: (await listDamagedCvs(db)).length }],
          },
        ];
      },
      async start() {
        const notices = await startSchedule();
        const held = await countHeldJobs(db);
        const notice = `A restore held ${counted(held, 'outbound job')}. The owner decides in the desk.`;
        return held === 0 ? notices : [...notices, notice];
      },
    };
  },
});
