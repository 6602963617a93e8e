import * as z from 'zod/mini';
import { splitName } from '../../contract/split-name.ts';
import { linkedinUrl } from '../../contract/typed-text.ts';
import { tokenSetting, wholeNumberSetting } from '../../setting-types.ts';
import { apiUrlSetting } from '../connectors/api-url-setting.ts';
import { UPLOAD_TIMEOUT_MS } from '../connectors/call.ts';
import type { ApplicationSending, Connector } from '../connectors/connector.ts';
import { createHarvest, type Harvest } from './harvest.ts';

export const greenhouseSettings = z.object({
  GREENHOUSE_CLIENT_ID: z.optional(tokenSetting),
  GREENHOUSE_CLIENT_SECRET: z.optional(tokenSetting),
  GREENHOUSE_USER_ID: z.optional(wholeNumberSetting(1, Number.MAX_SAFE_INTEGER)),
  GREENHOUSE_API_URL: apiUrlSetting('https://harvest.greenhouse.io', '/v3'),
  GREENHOUSE_AUTH_URL: apiUrlSetting('https://auth.greenhouse.io', '/token'),
});

const item = z.looseObject({ id: z.number() });
const newCandidate = z.object({ candidate: item, application: z.nullish(item) });

function describePerson({ record, email }: ApplicationSending) {
  const { given, family } = splitName(record.name);
  const linkedin = record.linkedin && linkedinUrl(record.linkedin);
  return {
    first_name: given || record.name,
    // Greenhouse insists on one, and some people have none.
    last_name: family || '-',
    email_addresses: [{ value: email, type: 'personal' }],
    phone_numbers: [{ value: record.phoneE164 ?? record.phone, type: 'mobile' }],
    social_media_addresses: linkedin ? [{ value: linkedin }] : [],
    tags: ['Hirebell', ...(record.event ? [record.event.name] : [])],
  };
}

async function send(harvest: Harvest, sending: ApplicationSending) {
  const { email, jobId, note, cv, step } = sending;
  const job = { job_id: Number(jobId) };
  let made: z.infer<typeof newCandidate> | undefined;

  const person = await step('person', {
    find: async () => (await harvest.list(item, 'candidates', { email }))[0],
    async create() {
      made = await harvest.post(newCandidate, 'candidates', {
        ...describePerson(sending),
        application: job,
      });
      return made.candidate;
    },
  });
  const candidate = { candidate_id: Number(person.id) };

  const applied = await step('application', {
    async find() {
      if (made?.application) return made.application;
      const earlier = await harvest.list(item, 'applications', {
        candidate_ids: person.id,
        job_ids: jobId,
      });
      // Nobody would look under one that was rejected.
      return earlier.find(({ status }) => status !== 'rejected');
    },
    create: () => harvest.post(item, 'applications', { ...candidate, ...job }),
  });
  const application = { application_id: Number(applied.id) };

  await step('note', {
    under: person,
    find: async () =>
      (await harvest.list(item, 'notes', { candidate_ids: person.id })).find(note.isIn),
    create: () =>
      harvest.post(item, 'notes', {
        ...candidate,
        ...application,
        body: note.text,
        note_type: 'NOTE',
        visibility: 'public',
      }),
  });

  if (!cv) return;
  await step(cv.name, {
    under: person,
    async find() {
      const files = await harvest.list(item, 'attachments', { application_ids: applied.id });
      return files.find(({ filename }) => filename === cv.name);
    },
    async create() {
      const content = (await cv.read()).toString('base64');
      const file = { ...application, filename: cv.name, type: 'resume', content };
      return harvest.post(item, 'attachments', file, UPLOAD_TIMEOUT_MS);
    },
  });
}

async function listJobs(harvest: Harvest) {
  const jobs = await harvest.list(z.extend(item, { name: z.string() }), 'jobs', { status: 'open' });
  return jobs.map(({ id, name }) => ({ id: String(id), title: name }));
}

export function greenhouse(
  settings: z.infer<typeof greenhouseSettings>,
  now: () => Date,
): Connector {
  const { GREENHOUSE_CLIENT_ID: clientId, GREENHOUSE_CLIENT_SECRET: secret } = settings;
  const needs = ['GREENHOUSE_CLIENT_ID', 'GREENHOUSE_CLIENT_SECRET'];
  const connector = {
    name: 'greenhouse',
    title: 'Greenhouse',
    takes: 'application',
    needs,
  } as const;
  if (!clientId || !secret) return connector;

  const { GREENHOUSE_API_URL: apiUrl, GREENHOUSE_AUTH_URL: authUrl } = settings;
  const account = { apiUrl, authUrl, clientId, secret, userId: settings.GREENHOUSE_USER_ID };
  const { manners, using } = createHarvest(account, now);
  return {
    ...connector,
    api: {
      ...manners,
      test: (call) => listJobs(using(call)),
      send: (sending: ApplicationSending) => send(using(sending.call), sending),
    },
  };
}
