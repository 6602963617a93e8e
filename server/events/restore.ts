import { alreadyLocked } from '../records/locked.ts';
import type { Services } from '../services.ts';
import { replaceTable, type RestoreStep, type Restoring } from '../store/restore-step.ts';
import type { EventTables } from './tables.ts';

type Both = Restoring<EventTables>;

/** Notes that staff erased while their application had not come, and so without a tombstone. */
async function carryErasedNotes(services: Services, { from, to }: Both): Promise<void> {
  const erased = from
    .selectFrom('note_revisions')
    .selectAll()
    .where('submission_key', 'not in', from.selectFrom('notes').select('submission_key'));
  for await (const row of erased.stream()) {
    await to.replaceInto('note_revisions').values(row).execute();
    await to.deleteFrom('notes').where('submission_key', '=', row.submission_key).execute();
    await services.emit(alreadyLocked(services, to, row.submission_key), 'notesChanged');
  }
}

/** Single files that staff erased from an application which they kept. */
async function carryDiscardedCvs(services: Services, { from, to }: Both): Promise<void> {
  for await (const discarded of from.selectFrom('discarded_cvs').selectAll().stream()) {
    const { submission_key: key, sha256 } = discarded;
    await to.insertInto('discarded_cvs').orIgnore().values(discarded).execute();
    const removed = await to
      .deleteFrom('cvs')
      .where('submission_key', '=', key)
      .where('sha256', '=', sha256)
      .returning('is_current')
      .executeTakeFirst();
    if (removed?.is_current) {
      const others = to.selectFrom('cvs').select('id').where('submission_key', '=', key);
      const earliest = others.orderBy('id').limit(1);
      await to.updateTable('cvs').set({ is_current: 1 }).where('id', '=', earliest).execute();
    }
    if (removed) await services.emit(alreadyLocked(services, to, key), 'changed');
  }
}

/** A revoked tablet stays revoked, and one that was paired after the backup goes on delivering. */
async function carryTablets(both: Both): Promise<void> {
  for await (const event of both.from.selectFrom('events').selectAll().stream()) {
    await both.to
      .insertInto('events')
      .values(event)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(event))
      .execute();
  }
  await replaceTable(both, 'tablets');
  await replaceTable(both, 'tablet_events');
  await replaceTable(both, 'tablet_moves');
}

export const eventRestoreSteps = (services: Services): RestoreStep<EventTables>[] => [
  { what: 'erased notes', carry: (both) => carryErasedNotes(services, both) },
  { what: 'erased CVs', carry: (both) => carryDiscardedCvs(services, both) },
  { what: 'events and tablets', needsSameInstallation: true, carry: carryTablets },
];
