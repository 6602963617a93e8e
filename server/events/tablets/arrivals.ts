import { sql, type SqlBool } from 'kysely';
import type { Delivery } from '../../contract/events/desk-tablets.ts';
import type { Db, Trx } from '../../store/store.ts';
import type { EventTables } from '../tables.ts';

export type Ranges = Delivery['numbers'];

const hasNeighbour = (step: -1 | 1) => sql<SqlBool>`exists (select 1 from tablet_arrivals as other
  where other.tablet_id = tablet_arrivals.tablet_id
    and other.sequence = cast(tablet_arrivals.sequence as bigint) + ${sql.lit(step)})`;

export async function addArrival(trx: Trx<EventTables>, tabletId: string, sequence: number) {
  await trx
    .insertInto('tablet_arrivals')
    .values({ tablet_id: tabletId, sequence })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await trx
    .updateTable('tablet_arrivals')
    .set({ is_inner: 1 })
    .where('tablet_id', '=', tabletId)
    .where('sequence', '>=', sequence - 1)
    .where('sequence', '<=', sql<number>`cast(${sequence + 1} as bigint)`)
    .where(hasNeighbour(-1))
    .where(hasNeighbour(1))
    .execute();
}

/** The numbers that have come from a tablet, as unbroken runs in order. Only their ends are read. */
export async function arrivalsOf(db: Db<EventTables>, tabletId: string): Promise<Ranges> {
  const edges = await db
    .selectFrom('tablet_arrivals')
    .select(['sequence', hasNeighbour(-1).as('hasBefore'), hasNeighbour(1).as('hasAfter')])
    .where('tablet_id', '=', tabletId)
    .where('is_inner', '=', sql.lit(0))
    .orderBy('sequence')
    .execute();
  const runs: Ranges = [];
  let from = 0;
  for (const { sequence, hasBefore, hasAfter } of edges) {
    if (!hasBefore) from = sequence;
    if (!hasAfter) runs.push({ from, to: sequence });
  }
  return runs;
}
