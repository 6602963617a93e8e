import { MY_APPLICATION_PAGE } from '../contract/follow-up/applicant-operations.ts';
import type { Application } from '../records/model.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import { isSameSecret, signFor } from '../tokens.ts';

/** Made from a secret that only the server has, so neither a tablet nor its QR code leads to it. */
async function tokenFor(db: Db, { id, key }: Application): Promise<string> {
  return `${id}-${await signFor(db, 'applicant-link', key)}`;
}

export async function applicantLink({ publicUrl }: Services, db: Db, application: Application) {
  return `${publicUrl()}${MY_APPLICATION_PAGE}/${await tokenFor(db, application)}`;
}

export async function applicationBehind(
  { store: { db }, records }: Services,
  token: string,
): Promise<Application | undefined> {
  const id = Number(/^(\d{1,9})-/.exec(token)?.[1] ?? 0);
  const application = await records.find(db, 'application', id);
  return application && isSameSecret(token, await tokenFor(db, application))
    ? application
    : undefined;
}
