import { ApiError } from '../../http/api-error.ts';
import { addCv, cvsOf, type Cv } from '../../records/cvs.ts';
import { alreadyLocked } from '../../records/locked.ts';
import { isErased, lockSubmission } from '../../records/submissions.ts';
import type { Services } from '../../services.ts';
import type { Trx } from '../../store/store.ts';
import type { EventTables } from '../tables.ts';
import { invalidLink, type VerifiedLink } from './verify-link.ts';

const MOST_CVS = 4;

const NOT_YET =
  'This link cannot take a CV until your application has reached us. Please try again later, or contact us with your reference.';
const DISCARDED =
  'Our staff removed this file from this application. Choose a different one, or contact us with your reference.';
const FULL =
  'This link has taken as many files as it can. Please contact us with your reference to send another.';

/** A tablet vouches only for its own applications; a revoked one, only for those that have come. */
async function assertVouchedFor(
  { records }: Services<EventTables>,
  trx: Trx<EventTables>,
  link: VerifiedLink,
  hasArrived: boolean,
) {
  if (!hasArrived) {
    if (link.isRevoked) throw new ApiError('conflict', NOT_YET);
    return;
  }
  const application = await records.find(trx, 'application', link.key);
  if (application?.tablet?.tabletId !== link.tabletId) throw invalidLink();
}

async function assertNotDiscarded(trx: Trx<EventTables>, key: string, { sha256 }: Cv) {
  const discarded = await trx
    .selectFrom('discarded_cvs')
    .select('sha256')
    .where('submission_key', '=', key)
    .where('sha256', '=', sha256)
    .executeTakeFirst();
  if (discarded) throw new ApiError('conflict', DISCARDED);
}

/** The first file wins. Says whether this one is kept beside another, for staff to choose. */
export function storeLinkedCv(services: Services<EventTables>, link: VerifiedLink, cv: Cv) {
  const { key } = link;
  return services.store.transaction(
    async (trx): Promise<{ isFurther: boolean; isErased?: true }> => {
      const submission = await lockSubmission(services.store, trx, key);
      if (isErased(submission)) return { isFurther: false, isErased: true };
      await assertVouchedFor(services, trx, link, submission !== undefined);
      await assertNotDiscarded(trx, key, cv);

      const held = await cvsOf(trx, key);
      const same = held.find(({ sha256 }) => sha256 === cv.sha256);
      if (same) return { isFurther: same.is_current === 0 };
      if (held.length >= MOST_CVS) throw new ApiError('conflict', FULL);

      const isFurther = held.length > 0;
      const locked = alreadyLocked(services, trx, key);
      const which = isFurther ? 'A different CV' : 'The CV';
      await locked.note('cv-followed', `${which} came through the kiosk's link.`);
      await addCv(services, locked, 'kiosk-link', cv);
      return { isFurther };
    },
  );
}
