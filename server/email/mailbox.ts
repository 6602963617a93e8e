import { domainToASCII } from 'node:url';
import { after, DAY, since } from '../contract/time.ts';
import type { Locked } from '../records/locked.ts';
import type { Services } from '../services.ts';
import type { EmailTables } from './tables.ts';

/** How many applications may write to one mailbox. Each sends a receipt and its next step. */
const ALLOWANCES = [
  { limit: 3, windowMs: DAY },
  { limit: 10, windowMs: 30 * DAY },
];
const LONGEST_WINDOW_MS = Math.max(...ALLOWANCES.map(({ windowMs }) => windowMs));

/** One name for the many spellings that reach one inbox: tags, dots and Gmail's other domain. */
export function mailboxOf(normalisedEmail: string): string {
  const [local = '', domain = ''] = normalisedEmail.split('@');
  const host = domainToASCII(domain).replace(/^googlemail\.com$/, 'gmail.com');
  return `${local.replace(/\+.*/, '').replaceAll('.', '')}@${host}`;
}

/** Whether this application may write to the address. Once it may, a retry costs nothing more. */
export async function claimMailbox(
  { store, now }: Services<EmailTables>,
  { trx, key }: Locked<EmailTables>,
  email: string,
) {
  const mailbox = mailboxOf(email);
  await store.lock(trx, `mailbox ${mailbox}`);
  const uses = await trx
    .selectFrom('mailbox_uses')
    .selectAll()
    .where('mailbox', '=', mailbox)
    .where((eb) =>
      eb('first_at', '>', after(now(), -LONGEST_WINDOW_MS).toISOString()).or(
        'submission_key',
        '=',
        key,
      ),
    )
    .execute();
  if (uses.some((use) => use.submission_key === key)) return true;

  const isFull = ALLOWANCES.some(
    ({ limit, windowMs }) =>
      uses.filter((use) => since(use.first_at, now()) < windowMs).length >= limit,
  );
  if (isFull) return false;
  const use = { submission_key: key, mailbox, first_at: now().toISOString() };
  await trx
    .insertInto('mailbox_uses')
    .values(use)
    .onConflict((conflict) => conflict.column('submission_key').doUpdateSet(use))
    .execute();
  return true;
}
