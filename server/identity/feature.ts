import { defineFeature } from '../define-feature.ts';
import type { Services } from '../services.ts';
import type { Restoring } from '../store/restore-step.ts';
import { withTables } from '../store/store.ts';
import { lastKnownIdentity } from './last-known.ts';
import { identityRoutes } from './routes.ts';
import { readEmployer, readIdentity } from './saved-identity.ts';
import { identityFiles, pictureQuery } from './site-files.ts';
import type { IdentityTables } from './tables.ts';

/** Yesterday's backup must not bring back an old name, address or privacy notice. */
async function carryIdentities({ from, to }: Restoring<IdentityTables>) {
  for await (const row of from.selectFrom('identities').selectAll().stream()) {
    await to.replaceInto('identities').values(row).execute();
  }
}

export const identity = defineFeature({
  create: (services: Services<IdentityTables>) => {
    const lastKnown = lastKnownIdentity(services);
    return {
      routes: identityRoutes(services),
      provides: {
        identity: (db) => readIdentity(withTables<IdentityTables>(db), services.settings),
        lastKnownIdentity: lastKnown,
        async employer(db, eventId) {
          const employer = await readEmployer(withTables<IdentityTables>(db), eventId);
          return employer.name ? employer : undefined;
        },
      },
      async pageData() {
        const known = await lastKnown();
        return { identity: known, pictureQuery: pictureQuery(known) };
      },
      siteFile: identityFiles(services),
      restore: [{ what: 'identity', needsSameInstallation: true, carry: carryIdentities }],
      async start() {
        await lastKnown();
      },
    };
  },
});
