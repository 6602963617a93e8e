import { DAY } from '../../server/contract/time.ts';
import { read, write, type Reading } from '../database.ts';
import { deliveredSchema, withoutLink, type Delivered } from './entry.ts';

/** A clock that was set back must not lengthen a link's stay. */
export const isLinkOld = ({ linkKeptAt = 0 }: Delivered) =>
  Date.now() - linkKeptAt >= DAY || Date.now() < linkKeptAt;

async function linkedIn(transaction: Reading): Promise<Delivered[]> {
  const stored = await transaction.objectStore('delivered').getAll();
  const records = stored.flatMap((one) => deliveredSchema.safeParse(one).data ?? []);
  return records.filter(({ receipt }) => receipt.screeningUrl);
}

/** Takes the link to its questions off each chosen receipt: by default, those a day old. */
export async function forgetLinks(isChosen = isLinkOld): Promise<void> {
  if (!(await read(linkedIn)).some(isChosen)) return;
  await write(async (transaction) => {
    for (const record of (await linkedIn(transaction)).filter(isChosen)) {
      const { linkKeptAt: _at, receipt, ...rest } = record;
      const bare = { ...rest, receipt: withoutLink(receipt) };
      await transaction.objectStore('delivered').put(bare, record.key);
    }
  });
}
