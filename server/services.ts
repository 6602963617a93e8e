import type { Feature } from './feature.ts';
import { createCallers, type Callers } from './http/callers.ts';
import { createClockWatch, type ClockWatch } from './jobs/clock-watch.ts';
import { createQueue, type Queue } from './jobs/queue.ts';
import type { Log } from './log.ts';
import type { Lookups } from './lookups.ts';
import { createEmit, type Emit } from './records/events.ts';
import { createReader, type RecordReader } from './records/reader.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store/store.ts';

/** What every feature is given. `Own` are its tables. */
export interface Services<Own = unknown> {
  settings: Settings;
  store: Store<Own>;
  log: Log;
  jobs: Queue;
  records: RecordReader;
  /** Tells every feature, in turn and inside the caller's transaction. */
  emit: Emit;
  lookups: Lookups;
  callers: Callers;
  features: Feature[];
  now: () => Date;
  clock: ClockWatch;
  /** The origin for links: `PUBLIC_URL`, or else the address that the server listens on. */
  publicUrl: () => string;
}

type Basics = Pick<Services, 'settings' | 'store' | 'log' | 'now' | 'publicUrl'> & {
  uptime?: () => number;
};

/** Features are made from the services, so what they add is filled in afterwards. */
export function createServices(
  basics: Basics,
  createFeatures: (services: Services) => Feature[],
): Services {
  const features: Feature[] = [];
  const lookups = {} as Lookups;
  const services: Services = {
    ...basics,
    jobs: createQueue(basics.now),
    clock: createClockWatch(basics, features),
    records: createReader(features, basics.now),
    emit: createEmit(features),
    lookups,
    callers: createCallers(basics.settings.API_TOKEN, lookups),
    features,
  };
  features.push(...createFeatures(services));
  Object.assign(lookups, ...features.map((feature) => feature.provides));
  return services;
}
