import { Gauge as PrometheusGauge, Registry } from 'prom-client';
import { getMetrics } from '../contract/desk/metrics.ts';
import { defineFeature } from '../define-feature.ts';
import type { Gauge } from '../feature.ts';
import { route } from '../http/route.ts';
import type { Services } from '../services.ts';
import { processGauges, queueGauges, serviceGauges, staffQueueGauges } from './gauges.ts';
import { createRequestCounts } from './requests.ts';

/** A source that fails costs its own figures alone: an outage is when the others are needed. */
async function readGauges(services: Services): Promise<Gauge[]> {
  const own = [processGauges, queueGauges, staffQueueGauges, serviceGauges];
  const sources = [
    ...own.map((source) => async () => source(services)),
    ...services.features.flatMap(({ gauges }) => gauges ?? []),
  ];
  const results = await Promise.allSettled(sources.map((source) => source()));
  const failures = results.filter((result) => result.status === 'rejected');
  for (const { reason } of failures)
    services.log.warn({ error: reason as unknown }, 'gauges not read');
  return [
    ...results.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])),
    {
      name: 'unread_sources',
      help: 'Sources of figures that failed in this scrape, as while the database is down.',
      samples: [{ value: failures.length }],
    },
  ];
}

function toRegistry(gauges: Gauge[]): Registry {
  const registry = new Registry();
  for (const { name, help, samples } of gauges) {
    // One with no labels would otherwise read as 0 where nothing is known.
    if (samples.length === 0) continue;
    const labelNames = [...new Set(samples.flatMap(({ labels = {} }) => Object.keys(labels)))];
    const gauge = new PrometheusGauge({
      name: `hirebell_${name}`,
      help,
      labelNames,
      registers: [registry],
    });
    for (const { labels = {}, value } of samples) gauge.set(labels, value);
  }
  return registry;
}

export const metrics = defineFeature({
  create(services) {
    const requests = createRequestCounts();
    return {
      answered: requests.count,
      routes: [
        route(getMetrics, async ({ ctx }) => {
          const all = Registry.merge([requests.registry, toRegistry(await readGauges(services))]);
          ctx.body = await all.metrics();
          ctx.set('Content-Type', all.contentType);
        }),
      ],
    };
  },
});
