import type { RouterContext } from '@koa/router';
import * as operations from '../../contract/destinations/operations.ts';
import { momentsFor, type Rules } from '../../contract/destinations/rules.ts';
import { SECOND } from '../../contract/time.ts';
import { ApiError, invalidFields, notFound } from '../../http/api-error.ts';
import { recordParam } from '../../http/record-param.ts';
import { idParam, route, type Route } from '../../http/route.ts';
import { JobFailure } from '../../jobs/job.ts';
import { counted } from '../../records/audit.ts';
import { burstOf } from '../../records/burst-hold.ts';
import { KINDS } from '../../records/submissions.ts';
import type { Services } from '../../services.ts';
import { hashOf } from '../../tokens.ts';
import { createCall } from './call.ts';
import type { Connector } from './connector.ts';
import { progressOf, sentTo } from './progress.ts';
import { readRules, writeRules } from './rules.ts';
import { obstacleFor, sendByHand } from './send-by-hand.ts';
import type { ConnectorTables } from './tables.ts';
import { UNTIED } from './to-destination.ts';

/** Less than the desk waits for an answer. */
const TEST_TIMEOUT_MS = 25 * SECOND;

const withRevision = (rules: Rules) => ({ ...rules, revision: hashOf(JSON.stringify(rules)) });

export function connectorRoutes(services: Services<ConnectorTables>, all: Connector[]): Route[] {
  const { store, records, jobs } = services;
  const { db } = store;

  function connectorParam(ctx: RouterContext) {
    const connector = all.find(({ name }) => name === ctx.params.name);
    if (!connector) throw notFound('connector');
    const { api, needs } = connector;
    if (!api) throw new ApiError('conflict', `Set ${needs.join(' and ')} first.`);
    return { connector, api };
  }

  async function retryUntied({ name }: Connector) {
    const untied = await db
      .selectFrom('jobs')
      .select('id')
      .where('state', 'in', ['pending', 'failed'])
      .where('type', '=', name)
      .where('last_error', 'like', `${UNTIED}%`)
      .execute();
    for (const { id } of untied) await jobs.retry(db, id);
  }

  return [
    route(operations.listConnectors, () => ({
      items: all.map(({ api, ...connector }) => ({ ...connector, isOn: Boolean(api) })),
    })),

    route(operations.testConnection, async ({ ctx }) => {
      const { connector, api } = connectorParam(ctx);
      const signal = AbortSignal.timeout(TEST_TIMEOUT_MS);
      try {
        const found = await api.test(createCall(services, { ...connector, api, signal }));
        const listed = `Connected: ${counted(found.length, 'open job')}.`;
        const message = connector.takes === 'message' ? 'Connected.' : listed;
        return { isConnected: true, message, jobs: found };
      } catch (error) {
        if (!(error instanceof JobFailure)) throw error;
        return { isConnected: false, message: error.message, jobs: [] };
      }
    }),

    route(operations.getRules, async ({ ctx }) =>
      withRevision(await readRules(db, connectorParam(ctx).connector)),
    ),

    route(operations.saveRules, async ({ ctx, body: { basedOn, ...rules } }) => {
      const { connector } = connectorParam(ctx);
      if (!momentsFor(connector.takes).includes(rules.when)) {
        throw invalidFields({ when: 'Messages go on arrival or by hand.' });
      }
      const saved = withRevision(rules);
      await store.transaction(async (trx) => {
        await store.lock(trx, `${connector.name} rules`);
        const { revision } = withRevision(await readRules(trx, connector));
        if (basedOn !== undefined && ![basedOn, saved.revision].includes(revision)) {
          throw new ApiError('conflict', 'A newer version was saved meanwhile, so this was not.');
        }
        await writeRules(trx, connector, rules);
      });
      await retryUntied(connector);
      return saved;
    }),

    route(operations.sendRecords, ({ ctx, body, staff }) =>
      sendByHand(services, connectorParam(ctx).connector, body.ids, staff.name),
    ),

    route(operations.listHandovers, async ({ ctx }) => {
      const record =
        (await records.find(db, 'application', idParam(ctx, 'record'))) ??
        (await recordParam(services, ctx, 'message', 'record'));
      const items: operations.HandoverView[] = [];
      for (const connector of all.filter(({ takes }) => takes === record.kind)) {
        const { name, title, api } = connector;
        const progress = await progressOf(db, connector, record.key);
        const isUnsent = progress.state === 'not-sent';
        if (!api && isUnsent) continue;
        const isInBurst = progress.state !== 'sent' && (await burstOf(db, record.key)) !== null;
        const obstacle = isInBurst
          ? 'inBurst'
          : isUnsent && obstacleFor(record, await readRules(db, connector));
        const why = !api && progress.state !== 'sent' ? 'off' : obstacle;
        const problem = why ? PROBLEMS[why] : progress.problem;
        const jobId = api ? progress.jobId : null;
        items.push({ name, title, ...progress, problem, jobId, canSend: isUnsent && !obstacle });
      }
      return { items };
    }),

    route(operations.getSentTo, async ({ query: filters }) => {
      const found = await Promise.all(KINDS.map((kind) => records.keys(db, kind, { filters })));
      const keys = found.flat().map(({ key }) => key);
      return { sentTo: await sentTo(db, all, keys) };
    }),
  ];
}

const PROBLEMS = {
  askedForErasure: 'The applicant asked for erasure.',
  untied: 'This opening is tied to no job there. The owner chooses one under Settings.',
  inBurst: 'Nothing goes until it is released from its burst.',
  off: 'This connector has been turned off.',
};
