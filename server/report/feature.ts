import { getReport } from '../contract/desk/report.ts';
import { defineFeature } from '../define-feature.ts';
import { route } from '../http/route.ts';
import { inBatches } from '../records/batches.ts';
import { groupCondition } from './group-condition.ts';
import { withHistories } from './history.ts';
import { tally, toFacts, type Facts } from './tally.ts';

export const report = defineFeature({
  create: (services) => ({
    routes: [
      route(getReport, async ({ query }) => {
        const facts: Facts[] = [];
        for await (const batch of inBatches(services, 'application', query)) {
          facts.push(...(await withHistories(services.store.readOnly, batch)).map(toFacts));
        }
        return tally(facts, query.event !== undefined);
      }),
    ],
    condition: ({ group }) => (group ? groupCondition(services, group) : undefined),
  }),
});
