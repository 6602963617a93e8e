import { MY_APPLICATION_PAGE } from '../contract/follow-up/applicant-operations.ts';
import { localePath } from '../contract/locales.ts';
import type { Application } from '../records/model.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import { isSameSecret, signFor } from '../tokens.ts';

/** The emailed link does everything. The receipt's only answers questions. */
const PURPOSES = ['applicant-link', 'screening-link'] as const;

/** Made from a secret that only the server has, so neither a tablet nor its QR code leads to it. */
async function tokenFor(
  db: Db,
  purpose: (typeof PURPOSES)[number],
  { id, key }: Pick<Application, 'id' | 'key'>,
): Promise<string> {
  return `${id}-${await signFor(db, purpose, key)}`;
}

export async function applicantLink({ publicUrl }: Services, db: Db, application: Application) {
  const token = await tokenFor(db, 'applicant-link', application);
  return publicUrl() + localePath(application.locale, `${MY_APPLICATION_PAGE}/${token}`);
}

/** A bare path while PUBLIC_URL is unset, so that every instance gives the same receipt. */
export async function screeningLink(
  { store, settings, publicUrl }: Services,
  application: Pick<Application, 'id' | 'key'>,
) {
  const token = await tokenFor(store.db, 'screening-link', application);
  return `${settings.PUBLIC_URL ? publicUrl() : ''}${MY_APPLICATION_PAGE}/${token}`;
}

export async function applicationBehind({ store: { db }, records }: Services, token: string) {
  const id = Number(/^(\d{1,9})-/.exec(token)?.[1] ?? 0);
  const application = await records.find(db, 'application', id);
  if (!application) return undefined;
  for (const purpose of PURPOSES) {
    if (isSameSecret(token, await tokenFor(db, purpose, application))) {
      return { application, isForAnswersOnly: purpose === 'screening-link' };
    }
  }
  return undefined;
}
