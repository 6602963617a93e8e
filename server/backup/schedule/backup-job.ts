import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { BackupSchedule } from '../../contract/desk/backups.ts';
import { after, HOUR, since } from '../../contract/time.ts';
import { clearFault, raiseFault, type Fault } from '../../jobs/faults.ts';
import type { JobHandler } from '../../jobs/job.ts';
import { RETRIES_OVER_THREE_DAYS } from '../../jobs/retry-delays.ts';
import type { Services } from '../../services.ts';
import { StartupError } from '../../startup-error.ts';
import { hashOf } from '../../tokens.ts';
import { explainingErrors } from '../errors.ts';
import { foundingOf } from '../history.ts';
import type { BackupOrder } from '../make-backup.ts';
import { backupFiles } from './backup-files.ts';

export const BACKUP_JOB = 'backup';
export const BACKUP_FAULT: Fault = { name: 'backup', service: { id: 'backups', name: 'Backups' } };

const TRY_AGAIN_MS = HOUR;

async function backUpApart(order: BackupOrder, signal: AbortSignal): Promise<void> {
  const extension = extname(import.meta.url);
  const loader = () => pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  const script = fileURLToPath(new URL(`backup-process${extension}`, import.meta.url));
  const args = [...(extension === '.ts' ? ['--import', loader()] : []), script];
  const child = spawn(process.execPath, [...args, JSON.stringify(order)], {
    signal,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [cause] = await Promise.all([text(child.stdout), once(child, 'close')]);
  if (child.exitCode !== 0) throw new StartupError(cause || 'The backup was cut short.');
}

export function backupJob(services: Services, live: string, schedule: BackupSchedule): JobHandler {
  const { store, lookups, now, log } = services;
  const everyMs = schedule.everyHours * HOUR;

  /** The folder says when one is due, so neither a restart nor a restore upsets the schedule. */
  async function backUpIfDue(signal: AbortSignal): Promise<Date> {
    const installation = hashOf(await foundingOf(store.db), 'hex').slice(0, 8);
    const files = backupFiles(schedule.folder, installation);
    const [newest, at] = [await files.newest(), now()];
    const isDue = !newest || newest.at > at || since(newest.at, at) >= everyMs;
    if (isDue) {
      await files.keepOnly(Infinity);
      const target = files.pathFor((newest?.number ?? 0) + 1, at);
      await backUpApart(
        { live, target, at: at.toISOString(), reserveBytes: lookups.lowDiskBytes() },
        signal,
      );
    }
    // An old one goes only once a new one has passed its checks.
    await files.keepOnly(schedule.keep);
    return after(isDue ? at : newest.at, everyMs);
  }

  return {
    retryDelaysMs: RETRIES_OVER_THREE_DAYS,
    async run({ signal }) {
      try {
        const runAgainAt = await explainingErrors('The backup', () => backUpIfDue(signal));
        await clearFault(store.db, BACKUP_FAULT);
        return { runAgainAt };
      } catch (error) {
        if (signal.aborted) return { runAgainAt: now() };
        log.error({ error }, 'backup failed');
        const cause = error instanceof StartupError ? error.message : 'An unexpected error.';
        await raiseFault(store.db, BACKUP_FAULT, cause, now());
        const day = now().toISOString().slice(0, 10);
        const notice = { once: `backup ${day}`, subject: 'A backup failed', text: cause };
        await lookups.tellStaff?.(store.db, notice);
        return { runAgainAt: after(now(), TRY_AGAIN_MS) };
      }
    },
    onFailed: (trx, _job, reason) => raiseFault(trx, BACKUP_FAULT, reason, now()),
  };
}
