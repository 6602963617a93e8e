import type { Operation } from '../operation.ts';

export const getMetrics = {
  method: 'get',
  path: '/api/desk/metrics',
  summary: 'Figures for a monitor: requests, queues, failing services, the disk and backups',
  access: 'owner',
  responses: {
    200: {
      description: 'Prometheus’s text format, with no personal data.',
      mediaType: 'text/plain',
    },
  },
} satisfies Operation;
