import { formatSize } from '../contract/format-size.ts';
import { clearFault, raiseFault, type Fault } from '../jobs/faults.ts';
import type { Services } from '../services.ts';
import type { Level } from './room.ts';

const DISK_FAULT: Fault = { name: 'disk', service: { id: 'disk', name: 'Disk space' } };

const SUBJECTS = {
  low: 'The server’s disk is nearly full',
  full: 'The server has no room for applications',
};

/** Tells staff when the level changes: in the desk, and by one email a day for each level. */
export function createWarning({ store, lookups, log, now }: Services, reserve: number) {
  const advice = store.sqlitePath
    ? 'Erase what you do not need, or have the disk cleared or enlarged.'
    : 'Have the disk cleared or enlarged.';
  const causes = {
    low: `The server has less than ${formatSize(2 * reserve)} of room, and stops taking applications at ${formatSize(reserve)}. ${advice}`,
    full: `The server has no room, so applications and messages wait on their senders’ devices. ${advice}`,
  };
  let told: Level | undefined;

  return async function warn(level: Level, { isRepeated = false } = {}) {
    if (level === told && !(isRepeated && level !== 'ample')) return;
    told = level;
    try {
      await store.transaction(async (trx) => {
        if (level === 'ample') return clearFault(trx, DISK_FAULT);
        await raiseFault(trx, DISK_FAULT, causes[level], now());
        const once = `disk ${level} ${now().toISOString().slice(0, 10)}`;
        await lookups.tellStaff?.(trx, { once, subject: SUBJECTS[level], text: causes[level] });
      });
    } catch (error) {
      told = undefined;
      log.warn({ error, level }, 'disk warning not stored');
    }
  };
}
