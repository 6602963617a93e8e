import { readCvLink, signCvLink } from '../../contract/events/cv-link.ts';
import { ApiError } from '../../http/api-error.ts';
import type { Db } from '../../store/store.ts';
import { isSameSecret } from '../../tokens.ts';
import type { EventTables } from '../tables.ts';

export interface VerifiedLink {
  key: string;
  tabletId: string;
  isRevoked: boolean;
}

export const invalidLink = () =>
  new ApiError(
    'not-found',
    'This link is not valid. Scan the code again, or check that all of the address was copied.',
  );

export async function verifyLink(db: Db<EventTables>, typed = ''): Promise<VerifiedLink> {
  const link = typed.toLowerCase();
  const claim = readCvLink(link);
  if (!claim) throw invalidLink();
  const { key, tabletNumber } = claim;
  const tablet = await db
    .selectFrom('tablets')
    .selectAll()
    .where('number', '=', tabletNumber)
    .executeTakeFirst();
  const signed = tablet && signCvLink({ tabletNumber, secret: tablet.link_secret }, key);
  if (!signed || !isSameSecret(link, signed)) throw invalidLink();
  return { key, tabletId: tablet.tablet_id, isRevoked: tablet.revoked_at !== null };
}
