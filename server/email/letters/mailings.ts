import type { Selectable } from 'kysely';
import type * as z from 'zod/mini';
import { UNDO_MS, type LeftOut, type sendLetters } from '../../contract/desk/letters.ts';
import { after, SECOND, since } from '../../contract/time.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import type { Staff } from '../../http/callers.ts';
import type { Db, Trx } from '../../store/store.ts';
import { hashOf, stableId } from '../../tokens.ts';
import { dropUnneededAttachments, readAttachment } from './attachments.ts';
import type { Context } from './context.ts';
import { planLetters } from './plan.ts';
import type { LetterTables } from './tables.ts';

type Request = z.output<typeof sendLetters.json>;
export type Mailing = Selectable<LetterTables['mailings']>;

export const findMailing = (db: Db<LetterTables>, key: string) =>
  db.selectFrom('mailings').selectAll().where('key', '=', key).executeTakeFirst();

const receiptOf = ({ key, people, left_out, send_at, undone_at }: Mailing) => ({
  key,
  people,
  leftOut: JSON.parse(left_out) as LeftOut[],
  sendAt: send_at,
  isUndone: undone_at !== null,
});

/** In one order, so that no two writers deadlock. */
export async function lockAll({ store }: Context, trx: Trx, keys: string[]) {
  for (const key of keys.toSorted()) await store.lock(trx, key);
}

/** Deletes those of them that have not gone, with their jobs. */
export async function dropUnsent(
  trx: Trx<LetterTables>,
  column: 'mailing_key' | 'digest',
  value: string,
) {
  const unsent = trx.selectFrom('letters').where(column, '=', value).where('sent_at', 'is', null);
  await trx.deleteFrom('jobs').where('once_key', 'in', unsent.select('id')).execute();
  await trx.deleteFrom('letters').where('id', 'in', unsent.select('id')).execute();
}

export function queueMailing(context: Context, staff: Staff, key: string, request: Request) {
  const { store, records, jobs, now } = context;
  const attachment = request.attachment && readAttachment(request.attachment);
  const ids = [...new Set(request.ids)].toSorted((a, b) => a - b);
  const fingerprint = hashOf(JSON.stringify({ ...request, ids }));
  const replyTo = request.replyTo ?? staff.email;

  return store.transaction(async (trx) => {
    // Two presses take turns, so the second sees what the first has queued.
    await store.lock(trx, 'mailings');
    const known = await findMailing(trx, key);
    if (known?.fingerprint === fingerprint) return receiptOf(known);
    if (known) throw new ApiError('key-reused', 'This was already sent, with other content.');

    const chosen = await records.keys(trx, 'application', { filters: { ids } });
    await lockAll(
      context,
      trx,
      chosen.map((one) => one.key),
    );
    const draft = { ...request, replyTo, attachmentSha256: attachment?.sha256 };
    const { letters, leftOut } = await planLetters(context, trx, draft);
    const runAt = after(now(), UNDO_MS);
    const mailing: Mailing = {
      key,
      fingerprint,
      user_id: staff.userId,
      sender: staff.name,
      reply_to: replyTo ?? null,
      status: request.status ?? null,
      people: letters.length,
      left_out: JSON.stringify(leftOut, ['applicationId', 'reason']),
      send_at: runAt.toISOString(),
      undone_at: null,
    };
    await trx.insertInto('mailings').values(mailing).execute();

    for (const { person, digest, ...content } of letters) {
      // This takes the place of one that failed, whose Retry would otherwise send a second.
      await dropUnsent(trx, 'digest', digest);
      const [{ key: submissionKey }] = person;
      const id = stableId('letter', key, submissionKey);
      const row = { id, mailing_key: key, submission_key: submissionKey, digest };
      await trx
        .insertInto('letters')
        .values({ ...row, content: JSON.stringify(content) })
        .execute();
      const job = { type: 'letter', submissionKey, payload: { id }, onceKey: id };
      await jobs.add(trx, { ...job, isOutbound: true, runAt });
    }
    if (attachment) {
      const { name, bytes } = attachment;
      await trx
        .insertInto('mailing_attachments')
        .values({ mailing_key: key, name, bytes })
        .execute();
    }
    await dropUnneededAttachments(trx);
    return receiptOf(mailing);
  });
}

export function undo(context: Context, key: string) {
  const { store, now } = context;
  return store.transaction(async (trx) => {
    const mailing = await findMailing(trx, key);
    if (!mailing) throw notFound('email');
    if (mailing.undone_at) return;
    const letters = trx.selectFrom('letters').where('mailing_key', '=', key);
    const held = await letters.select('submission_key').execute();
    await lockAll(
      context,
      trx,
      held.map((letter) => letter.submission_key),
    );
    // Another instance, whose clock is ahead, may have begun.
    const begun = await letters.select('id').where('released_at', 'is not', null).execute();
    if (begun.length > 0 || since(mailing.send_at, now()) >= 0) {
      throw new ApiError('conflict', 'It is too late to undo this: the half minute is over.');
    }
    await dropUnsent(trx, 'mailing_key', key);
    await dropUnneededAttachments(trx);
    const undone = { undone_at: now().toISOString() };
    await trx.updateTable('mailings').set(undone).where('key', '=', key).execute();
  });
}

export async function waitingMailings({ store, records, now }: Context, { userId }: Staff) {
  const { db } = store;
  const rows = await db
    .selectFrom('mailings')
    .innerJoin('letters', 'letters.mailing_key', 'mailings.key')
    .select(['key', 'status', 'send_at', db.fn.countAll<number>().as('people')])
    .select(({ fn }) => fn.min<string>('submission_key').as('someone'))
    .where('send_at', '>', now().toISOString())
    .where('user_id', userId === null ? 'is' : '=', userId)
    .groupBy(['key', 'status', 'send_at'])
    .orderBy('send_at')
    .execute();
  return Promise.all(
    rows.map(async ({ someone, send_at, ...mailing }) => ({
      ...mailing,
      name: (await records.find(db, 'application', someone))?.name ?? '',
      secondsLeft: Math.max(0, Math.floor(-since(send_at, now()) / SECOND)),
    })),
  );
}
