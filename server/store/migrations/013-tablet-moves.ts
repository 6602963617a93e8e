import { sql } from 'kysely';
import { required, type Migration } from '../columns.ts';

export const addTabletMoves: Migration = async (db) => {
  await db.schema.alterTable('tablets').addColumn('discarded', 'text').execute();
  await db.schema
    .createTable('tablet_moves')
    .addColumn('tablet_id', 'text', required)
    .addColumn('last_sequence', 'integer', required)
    .addColumn('event_id', 'integer', (column) => column.notNull().references('events.id'))
    .addPrimaryKeyConstraint('tablet_moves_in_order', ['tablet_id', 'last_sequence'])
    .execute();

  // When a tablet moved was not stored, so each of its entries marks its own place.
  await sql`
    insert into tablet_moves (tablet_id, last_sequence, event_id)
    select entry.tablet_id, entry.sequence, min(entry.event_id)
    from (
      select tablet_id, sequence, event_id from applications
      union all select tablet_id, sequence, event_id from messages
    ) as entry
    join tablet_events as paired
      on paired.tablet_id = entry.tablet_id and paired.event_id = entry.event_id
    where entry.sequence is not null
      and entry.tablet_id in (select tablet_id from tablet_events group by tablet_id having count(*) > 1)
    group by entry.tablet_id, entry.sequence
  `.execute(db);
};
