import { defineFeature } from '../define-feature.ts';
import type { Services } from '../services.ts';
import { withTables } from '../store/store.ts';
import { lastKnownIdentity } from './last-known.ts';
import { identityRoutes } from './routes.ts';
import { readEmployer, readIdentity } from './saved-identity.ts';
import { identityFiles, pictureQuery } from './site-files.ts';
import type { IdentityTables } from './tables.ts';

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
      // Yesterday's backup must not bring back an old name, address or privacy notice.
      restore: [{ what: 'identity', needsSameInstallation: true, tables: ['identities'] }],
      async start() {
        await lastKnown();
      },
    };
  },
});
