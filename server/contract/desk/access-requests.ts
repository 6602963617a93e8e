import type { Operation } from '../operation.ts';
import { personSchema } from './erasure.ts';

export const accessRequestName = (at: Date) =>
  `access-request-${at.toISOString().slice(0, 10)}.zip`;

export const answerAccessRequest = {
  method: 'post',
  path: '/api/desk/access-requests',
  summary: 'Download all that is held on a person: every application and message with this email',
  access: 'staff',
  json: personSchema,
  responses: {
    200: {
      description: '`index.html`, `data.json` and their CVs. For an unknown address it says so.',
      mediaType: 'application/zip',
    },
  },
} satisfies Operation;
