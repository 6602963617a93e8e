import { addToAudit, counted } from '../../records/audit.ts';
import { scrubFiles } from '../../records/scrub.ts';
import type { Services } from '../../services.ts';
import { lastNumbers } from '../../store/schema.ts';
import type { Db } from '../../store/store.ts';
import { unlessRefused } from '../errors.ts';
import { holdOutboundJobs } from '../held-jobs.ts';
import type { History } from '../history.ts';
import { carryOver, type Carried, type Relation } from './carry-over.ts';

const OPENINGS: Record<Exclude<Relation, 'newer'>, string> = {
  older: 'The replaced database is older than the backup.',
  parted: 'The backup has changes that the replaced database never had.',
  foreign: 'The replaced database is of another installation, or was made in an empty folder.',
  unread: 'There was no replaced database that could be read.',
};

async function describe({ store }: Services, { relation, carried, missed }: Carried) {
  const check =
    missed.length > 0 && `Check these, which were not all carried over: ${missed.join(', ')}.`;
  if (relation === 'newer') {
    return [`Brought up to date from it: ${['issued numbers', ...carried].join(', ')}.`, check];
  }
  const last = (await lastNumbers(store)).get('submissions') ?? 0;
  const isKin = relation === 'older' || relation === 'parted';
  return [
    OPENINGS[relation],
    isKin && carried.length > 0 && `Merged what only it had of: ${carried.join(', ')}.`,
    isKin && check,
    !isKin && carried.length > 0 && `Added what it had of: ${carried.join(', ')}.`,
    `Check these, which may have changed after the backup: erasures, stopped calls, staff, tablets.`,
    `Numbers go on from ${(last + 1).toLocaleString('en')}, past any that were issued after the backup.`,
  ];
}

async function countLeftBehind(replaced: Db, restored: Db): Promise<number> {
  const keys = (db: Db) => db.selectFrom('submissions').select('key');
  const known = new Set((await keys(restored).execute()).map(({ key }) => key));
  const theirs = await keys(replaced).where('fingerprint', 'is not', null).execute();
  return theirs.filter(({ key }) => !known.has(key)).length;
}

/** Makes a restored backup fit to serve, and gives what the operator should know of it. */
export async function prepare(services: Services, replaced: Db | undefined, history: History) {
  const { store, now } = services;
  const carried = await carryOver(services, replaced, history);
  const held = await store.transaction(async (trx) => {
    for (const feature of services.features) await feature.afterRestore?.(trx);
    const count = await holdOutboundJobs(trx);
    const summary = `Restored a backup, and held ${counted(count, 'outbound job')}.`;
    await addToAudit(trx, { at: now(), action: 'restore', actor: 'Command line', summary });
    return count;
  });
  await scrubFiles(services, { aborted: false });
  const left = (replaced && (await unlessRefused(() => countLeftBehind(replaced, store.db)))) ?? 0;
  return [
    ...(await describe(services, carried)),
    left > 0 && `Not restored: ${counted(left, 'record')} that only the replaced database has.`,
    held > 0 && `Held ${counted(held, 'outbound job')}, for the owner to decide on in the desk.`,
    'Staff must sign in again. Open invitations and pairing codes no longer work.',
  ].filter((line) => line !== false);
}
