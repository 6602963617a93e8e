import { sql } from 'kysely';
import { eraseKey } from '../records/erase.ts';
import { findSubmission, isErased } from '../records/submissions.ts';
import type { Carrying } from './carrying.ts';

/** Receipts, exports and webhooks have already used the numbers that the backup never saw. */
export async function carryNumbers({ from, to }: Carrying): Promise<void> {
  const { rows } = await sql<{ name: string; seq: number }>`
    select name, seq from sqlite_sequence`.execute(from);
  for (const { name, seq } of rows) {
    await sql`insert into sqlite_sequence select ${name}, 0
      where not exists (select 1 from sqlite_sequence where name = ${name})`.execute(to);
    await sql`update sqlite_sequence set seq = max(seq, cast(${seq} as integer))
      where name = ${name}`.execute(to);
  }
}

/** Also of what the backup never had, since a tablet may still send it again. */
export async function carryErasures({ services, from, to }: Carrying): Promise<void> {
  const tombstones = from.selectFrom('submissions').selectAll().where('fingerprint', 'is', null);
  for await (const { id, ...tombstone } of tombstones.stream()) {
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

/** Notes that staff erased while their application had not come, and so without a tombstone. */
export async function carryErasedNotes({ from, to }: Carrying): Promise<void> {
  const erased = from
    .selectFrom('note_revisions')
    .selectAll()
    .where('submission_key', 'not in', from.selectFrom('notes').select('submission_key'));
  for await (const row of erased.stream()) {
    await to.replaceInto('note_revisions').values(row).execute();
    await to.deleteFrom('notes').where('submission_key', '=', row.submission_key).execute();
  }
}

/** Single files that staff erased from an application which they kept. */
export async function carryDiscardedCvs({ services, from, to }: Carrying): Promise<void> {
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
    if (removed) await services.hooks.changed(to, key);
  }
}
