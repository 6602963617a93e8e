import { Readable } from 'node:stream';
import { accessRequestName, answerAccessRequest } from '../contract/desk/access-requests.ts';
import { defineFeature } from '../define-feature.ts';
import { route } from '../http/route.ts';
import { addToAudit, describeRecords } from '../records/audit.ts';
import { recordsOfPerson } from '../records/person.ts';
import { archive } from './archive.ts';
import { discloseHistory } from './own-parts.ts';

export const accessRequests = defineFeature({
  create: (services) => ({
    routes: [
      route(answerAccessRequest, async ({ ctx, body: { email }, staff }) => {
        const found = await recordsOfPerson(services, email);
        const at = services.now();
        const summary = `Exported for an access request: ${describeRecords(found) || 'nothing was held'}.`;
        await addToAudit(services.store.db, { at, action: 'export', actor: staff.name, summary });
        ctx.attachment(accessRequestName(at));
        ctx.body = Readable.from(archive(services, email, found), { objectMode: false });
      }),
    ],
    discloses: discloseHistory,
  }),
});
