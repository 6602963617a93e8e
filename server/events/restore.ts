import { alreadyLocked } from '../records/locked.ts';
import type { Services } from '../services.ts';
import type { RestoreStep, Restoring } from '../store/restore-step.ts';
import { noteKeyFor } from './notes/store-note.ts';
import type { EventTables } from './tables.ts';

type Both = Restoring<EventTables>;

/** Notes that staff erased while their application had not come, and so without a tombstone. */
async function carryErasedNotes(services: Services, { from, to }: Both): Promise<void> {
  const erased = from
    .selectFrom('note_revisions')
    .selectAll()
    .where('submission_key', 'not in', from.selectFrom('notes').select('submission_key'));
  for (const row of await erased.execute()) {
    const isLatest = await to
      .insertInto('note_revisions')
      .values(row)
      .onConflict((conflict) =>
        conflict
          .column('submission_key')
          .doUpdateSet(row)
          .where('note_revisions.revision', '<=', row.revision),
      )
      .returning('revision')
      .executeTakeFirst();
    if (!isLatest) continue;
    await to.deleteFrom('notes').where('key', '=', noteKeyFor(row.submission_key)).execute();
    await services.emit(alreadyLocked(services, to, row.submission_key), 'notesChanged');
  }
}

/** Single files that staff erased from an application which they kept. */
async function carryDiscardedCvs(services: Services, { from, to }: Both): Promise<void> {
  for (const discarded of await from.selectFrom('discarded_cvs').selectAll().execute()) {
    const { submission_key: key, sha256 } = discarded;
    await to
      .insertInto('discarded_cvs')
      .values(discarded)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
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

/** A tablet that one database revoked and the other paired again has the token, and so is paired. */
async function settleTablets({ to }: Both): Promise<void> {
  await to
    .updateTable('tablets')
    .set({ revoked_at: null })
    .where('token_hash', 'is not', null)
    .execute();
}

export const eventRestoreSteps = (services: Services): RestoreStep<EventTables>[] => [
  { what: 'erased notes', carry: (both) => carryErasedNotes(services, both) },
  { what: 'erased CVs', carry: (both) => carryDiscardedCvs(services, both) },
  // A revoked tablet stays revoked, and one that was paired after the backup goes on delivering.
  {
    what: 'events and tablets',
    needsSameInstallation: true,
    tables: ['events', 'tablets', 'tablet_events', 'tablet_moves'],
    carry: settleTablets,
  },
];
