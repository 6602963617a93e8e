import type { SendResult } from '../../contract/destinations/operations.ts';
import { tiedJob, type Rules } from '../../contract/destinations/rules.ts';
import { burstOf } from '../../records/burst-hold.ts';
import { unlessErased } from '../../records/locked.ts';
import type { Application, Message } from '../../records/model.ts';
import { addJob } from '../../records/record-job.ts';
import type { Services } from '../../services.ts';
import type { Topic } from '../topics.ts';
import type { Connector } from './connector.ts';
import { progressOf } from './progress.ts';
import { readRules } from './rules.ts';

export function obstacleFor(record: Application | Message, rules: Rules) {
  if (record.kind === 'message') return undefined;
  if (record.erasureRequestedAt) return 'askedForErasure';
  return tiedJob(rules, record.opening?.openingId) ? undefined : 'untied';
}

/** Queues those who have not gone, and tries again for those who were refused. */
export async function sendByHand(
  services: Services,
  connector: Connector,
  ids: number[],
  actor: string,
): Promise<SendResult> {
  const { store, records, jobs, now } = services;
  const { name, title, takes } = connector;
  const rules = await readRules(store.db, connector);
  const chosen = await records.list(store.db, takes, { filters: { ids }, isOldestFirst: true });
  const result = { queued: 0, already: 0, untied: 0, askedForErasure: 0, inBurst: 0 };

  for (const record of chosen) {
    const outcome = await unlessErased(services, record.key, async (locked) => {
      const { state, jobId } = await progressOf(locked.trx, connector, record.key);
      if (state !== 'sent' && (await burstOf(locked.trx, record.key))) return 'inBurst';
      if (state !== 'not-sent' && state !== 'failed') return 'already';
      const obstacle = obstacleFor(record, rules);
      if (obstacle) return obstacle;
      const payload: Topic = { type: `${takes}.received`, at: now().toISOString() };
      if (jobId) await jobs.retry(locked.trx, jobId);
      else await addJob(services, locked, name, { payload });
      await locked.note('handover-requested', `Queued for ${title}.`, actor);
      return 'queued';
    });
    if (outcome) result[outcome]++;
  }
  return result;
}
