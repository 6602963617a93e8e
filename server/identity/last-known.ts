import type { Identity } from '../contract/identity/identity.ts';
import { SECOND } from '../contract/time.ts';
import type { Services } from '../services.ts';
import { readIdentity, withDefaults } from './saved-identity.ts';
import type { IdentityTables } from './tables.ts';

const PATIENCE_MS = SECOND;

/** Pages go out while the database is slow or away, and must not fall back to another name. */
export function lastKnownIdentity({ store, settings }: Services<IdentityTables>) {
  let known = withDefaults(settings);
  return () =>
    new Promise<Identity>((resolve) => {
      const timer = setTimeout(() => resolve(known), PATIENCE_MS);
      void readIdentity(store.db, settings)
        .catch(() => known)
        .then((identity) => {
          clearTimeout(timer);
          resolve((known = identity));
        });
    });
}
