import { createCallers, type Callers } from './http/callers.ts';
import { createQueue, type Queue } from './jobs/queue.ts';
import type { Feature } from './feature.ts';
import type { Log } from './log.ts';
import { combineHooks, type RecordHooks } from './records/hooks.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store/store.ts';

/** What every feature stands on. */
export interface Services {
  settings: Settings;
  store: Store;
  log: Log;
  jobs: Queue;
  /** The hooks of all features, each run in turn. */
  hooks: RecordHooks;
  callers: Callers;
  now: () => Date;
  /** The origin for links: `PUBLIC_URL`, or else the address that the server listens on. */
  publicUrl: () => string;
}

type ServiceParts = Pick<Services, 'settings' | 'store' | 'log' | 'now' | 'publicUrl'>;

/** Features are made from the services, so it looks them up only when it needs them. */
export function createServices(parts: ServiceParts, features: () => Feature[]): Services {
  return {
    ...parts,
    jobs: createQueue(parts.now),
    hooks: combineHooks(() => features().map((feature) => feature.hooks ?? {})),
    callers: createCallers(parts.settings.API_TOKEN, features),
  };
}
