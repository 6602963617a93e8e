import * as z from 'zod/mini';
import { defineFeature } from '../../define-feature.ts';
import type { Feature } from '../../feature.ts';
import type { Locked } from '../../records/locked.ts';
import type { Services } from '../../services.ts';
import { settingNeeds } from '../../setting-types.ts';
import { ashby, ashbySettings } from '../ashby/connector.ts';
import { feed } from '../destination.ts';
import { greenhouse, greenhouseSettings } from '../greenhouse/connector.ts';
import { hubspot, hubspotSettings } from '../hubspot/connector.ts';
import { sentTo } from './progress.ts';
import { carryHandovers } from './restore.ts';
import { connectorRoutes } from './routes.ts';
import type { ConnectorTables } from './tables.ts';
import { toDestination } from './to-destination.ts';

export const connectors = defineFeature({
  settings: z
    .object({ ...greenhouseSettings.shape, ...ashbySettings.shape, ...hubspotSettings.shape })
    .check(
      settingNeeds('GREENHOUSE_CLIENT_ID', 'GREENHOUSE_CLIENT_SECRET'),
      settingNeeds('GREENHOUSE_CLIENT_SECRET', 'GREENHOUSE_CLIENT_ID'),
    ),
  create(services: Services<ConnectorTables>, settings): Feature<ConnectorTables> {
    const all = [greenhouse(settings, services.now), ashby(settings), hubspot(settings)];
    const fed = feed(services, ...all.map((connector) => toDestination(services, connector)));
    return {
      ...fed,
      on: {
        ...fed.on,
        erased: ({ trx, key }: Locked<ConnectorTables>) =>
          trx.deleteFrom('handovers').where('submission_key', '=', key).execute(),
      },
      routes: connectorRoutes(services, all),
      provides: { sentTo: (db, keys) => sentTo(db, all, keys) },
      discloses: async (db, { record }) => ({ sentTo: await sentTo(db, all, [record.key]) }),
      restore: [
        { what: 'who was sent to an ATS or CRM', carry: carryHandovers },
        {
          what: 'the connectors’ rules',
          needsSameInstallation: true,
          tables: ['connector_rules'],
        },
      ],
      start: () =>
        all.flatMap(({ api, title, takes }) =>
          api ? `  ${takes === 'message' ? 'CRM' : 'ATS'}    on, for ${title}` : [],
        ),
    };
  },
});
