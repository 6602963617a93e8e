import { Counter, Histogram, Registry } from 'prom-client';
import { SECOND } from '../contract/time.ts';
import type { Answered } from '../http/request-log.ts';

const BUCKETS_SECONDS = [0.01, 0.05, 0.25, 1, 5, 30];

/** Every label comes from a closed list, so no caller can put words in one, or make them many. */
export function createRequestCounts() {
  const registry = new Registry();
  const requests = new Counter({
    name: 'hirebell_http_requests_total',
    help: 'Requests to this instance since it started.',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });
  const durations = new Histogram({
    name: 'hirebell_http_request_duration_seconds',
    help: 'From the head of a request to the last byte of its answer.',
    labelNames: ['method', 'route'],
    buckets: BUCKETS_SECONDS,
    registers: [registry],
  });
  return {
    registry,
    count: ({ method, route = 'other', status, ms }: Answered) => {
      requests.inc({ method, route, status });
      durations.observe({ method, route }, ms / SECOND);
    },
  };
}
