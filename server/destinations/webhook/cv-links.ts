import { downloadLinkedCv } from '../../contract/follow-up/service-operations.ts';
import { after, DAY } from '../../contract/time.ts';
import { ApiError } from '../../http/api-error.ts';
import { auditCv } from '../../http/audit-cv.ts';
import { sendCv } from '../../http/download.ts';
import { route, type Route } from '../../http/route.ts';
import { findCv } from '../../records/cvs.ts';
import type { StoredCv } from '../../records/model.ts';
import type { Services } from '../../services.ts';
import type { Db } from '../../store/store.ts';
import { isSameSecret, signFor } from '../../tokens.ts';

const LINK_LIFETIME_MS = 7 * DAY;
const TOKEN = /^(\d{1,9})-(\d{1,15})-\w+$/;

async function tokenFor(db: Db, cv: StoredCv, expiresAt: number): Promise<string> {
  const signature = await signFor(db, 'cv-link', cv.submission_key, cv.sha256, expiresAt);
  return `${cv.id}-${expiresAt}-${signature}`;
}

/** The link names a stored CV and holds nothing of it, so it dies when the CV is erased. */
export async function describeCv({ store, now, publicUrl }: Services, cv: StoredCv) {
  const expiresAt = after(now(), LINK_LIFETIME_MS);
  const token = await tokenFor(store.db, cv, expiresAt.getTime());
  return {
    name: cv.name,
    size: cv.size,
    sha256: cv.sha256,
    url: publicUrl() + downloadLinkedCv.path.replace(':token', token),
    urlExpiresAt: expiresAt.toISOString(),
  };
}

export function linkedCvRoute(services: Services): Route {
  const {
    store: { db },
    now,
  } = services;
  return route(downloadLinkedCv, async ({ ctx }) => {
    const token = ctx.params.token ?? '';
    const [, id = 0, expiresAt = 0] = TOKEN.exec(token)?.map(Number) ?? [];
    const cv = await findCv(db, id);
    const isGood = cv && isSameSecret(token, await tokenFor(db, cv, expiresAt));
    if (!isGood || expiresAt < now().getTime()) {
      throw new ApiError('not-found', 'This link has expired, or its CV has been erased.');
    }
    await sendCv(ctx, db, cv);
    await auditCv(services, ctx, cv, 'Webhook link');
  });
}
