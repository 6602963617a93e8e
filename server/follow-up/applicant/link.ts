import { MY_APPLICATION_PAGE } from '../../contract/follow-up/applicant-operations.ts';
import type { Services } from '../../services.ts';
import { isSameSecret } from '../../http/same-secret.ts';
import type { Db } from '../../store/store.ts';
import type { Application } from '../records.ts';
import { sign } from '../tokens.ts';

/** Made from a secret that only the server has, so neither a tablet nor its QR code leads to it. */
async function tokenFor(db: Db, { id, key }: Application): Promise<string> {
  return `${id}-${await sign(db, 'applicant-link', key)}`;
}

export async function applicantLink({ publicUrl }: Services, db: Db, application: Application) {
  return `${publicUrl()}${MY_APPLICATION_PAGE}/${await tokenFor(db, application)}`;
}

export async function applicationBehind(db: Db, token: string): Promise<Application | undefined> {
  const id = Number(/^(\d{1,9})-/.exec(token)?.[1] ?? 0);
  const application = await db
    .selectFrom('applications')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  return application && isSameSecret(token, await tokenFor(db, application))
    ? application
    : undefined;
}
