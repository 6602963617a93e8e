import { eraseKey } from '../records/erase.ts';
import { findSubmission, isErased } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import type { Restoring } from '../store/restore-step.ts';

/** Also of what the backup never had, since a tablet may still send it again. */
export async function carryErasures(services: Services, { from, to }: Restoring): Promise<void> {
  const tombstones = from.selectFrom('submissions').selectAll().where('fingerprint', 'is', null);
  for (const { id, ...tombstone } of await tombstones.execute()) {
    const restored = await findSubmission(to, tombstone.key);
    if (isErased(restored)) continue;
    if (!restored) {
      const rival = await to.selectFrom('submissions').select('id').where('id', '=', id).execute();
      const number = rival.length === 0 ? { id } : {};
      await to
        .insertInto('submissions')
        .values({ ...tombstone, ...number })
        .execute();
    }
    await eraseKey(services, to, tombstone.key);
  }
}
