import { normaliseEmail } from '../contract/typed-text.ts';
import type { Services } from '../services.ts';
import { KINDS } from './submissions.ts';

/** A person is whatever came under one address, for erasure and for an access request alike. */
export async function recordsOfPerson({ store, records }: Services, email: string) {
  const filters = { email: normaliseEmail(email) };
  const found = await Promise.all(
    KINDS.map(async (kind) =>
      (await records.keys(store.db, kind, { filters })).map((record) => ({ ...record, kind })),
    ),
  );
  return found.flat();
}
