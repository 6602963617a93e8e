import {
  BURSTS_LISTED,
  listBursts,
  releaseFromBurst,
  type Burst,
} from '../contract/desk/bursts.ts';
import { giveWay } from '../give-way.ts';
import { route, type Route } from '../http/route.ts';
import { dueAt } from '../jobs/leases.ts';
import { unlessErased, type Locked } from '../records/locked.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';

export async function summarise(db: Db) {
  const groups = await db
    .selectFrom('burst_entries')
    .select(({ fn }) => [
      'burst_id as burstId',
      'kind',
      fn.countAll<number>().as('count'),
      fn.min<string>('received_at').as('firstAt'),
      fn.max<string>('received_at').as('lastAt'),
    ])
    .groupBy(['burst_id', 'kind'])
    .execute();
  const bursts = new Map<number, Burst>();
  const inAll = { applications: 0, messages: 0 };
  for (const { kind, count, ...group } of groups) {
    const burst = bursts.get(group.burstId) ?? { ...group, applications: 0, messages: 0 };
    bursts.set(group.burstId, burst);
    burst[`${kind}s`] = count;
    inAll[`${kind}s`] += count;
    if (group.firstAt < burst.firstAt) burst.firstAt = group.firstAt;
    if (group.lastAt > burst.lastAt) burst.lastAt = group.lastAt;
  }
  const size = ({ applications, messages }: Burst) => applications + messages;
  const largest = [...bursts.values()].sort((a, b) => size(b) - size(a));
  return { items: largest.slice(0, BURSTS_LISTED), total: bursts.size, ...inAll };
}

/** Its jobs join their queues at the back. False if it was in no burst. */
export async function release(services: Services, locked: Locked, actor: string) {
  const { trx, key, note } = locked;
  const entry = trx.deleteFrom('burst_entries').where('submission_key', '=', key);
  if ((await entry.executeTakeFirstOrThrow()).numDeletedRows === 0n) return false;
  await trx
    .updateTable('jobs')
    .set({ state: 'pending', ...dueAt(services.now(), services.now()) })
    .where('submission_key', '=', key)
    .where('state', '=', 'parked')
    .execute();
  await note('burst-released', 'It came in a burst from one address, and was released.', actor);
  await services.emit(locked, 'leftBurst');
  return true;
}

export function burstRoutes(services: Services): Route[] {
  const { store } = services;
  return [
    route(listBursts, () => summarise(store.db)),

    route(releaseFromBurst, async ({ body: { ids }, staff }) => {
      if (ids.length === 0) return { count: 0 };
      const entries = await store.db
        .selectFrom('submissions')
        .innerJoin('burst_entries', 'burst_entries.submission_key', 'submissions.key')
        .select('key')
        .where('id', 'in', ids)
        .orderBy('id')
        .execute();
      let count = 0;
      for (const { key } of entries) {
        if (await unlessErased(services, key, (locked) => release(services, locked, staff.name)))
          count++;
        await giveWay();
      }
      return { count };
    }),
  ];
}
