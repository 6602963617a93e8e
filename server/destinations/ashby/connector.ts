import * as z from 'zod/mini';
import { linkedinUrl } from '../../contract/typed-text.ts';
import { tokenSetting } from '../../setting-types.ts';
import { apiUrlSetting } from '../connectors/api-url-setting.ts';
import type { ApplicationSending, Connector } from '../connectors/connector.ts';
import { createAshby, type Ashby } from './client.ts';

export const ashbySettings = z.object({
  ASHBY_API_KEY: z.optional(tokenSetting),
  ASHBY_API_URL: apiUrlSetting('https://api.ashbyhq.com'),
});

const item = z.looseObject({ id: z.string() });
const job = z.object({ id: z.string(), title: z.string() });
const application = z.extend(item, { job: item });
const candidate = z.extend(item, {
  profileUrl: z.nullish(z.string()),
  applicationIds: z.array(z.string()),
});

const withUrl = ({ id, profileUrl }: z.infer<typeof candidate>) => ({ id, url: profileUrl });

async function send(client: Ashby, sending: ApplicationSending) {
  const { record, email, jobId, note, cv, step } = sending;
  const search = () => client.post(z.array(candidate), 'candidate.search', { email });

  const person = await step('person', {
    find: async () => (await search()).map(withUrl)[0],
    async create() {
      const linkedin = record.linkedin && linkedinUrl(record.linkedin);
      const details = {
        name: record.name,
        email,
        phoneNumber: record.phoneE164 ?? record.phone,
        linkedInUrl: linkedin && URL.canParse(linkedin) ? new URL(linkedin).href : undefined,
      };
      return withUrl(await client.post(candidate, 'candidate.create', details));
    },
  });
  const candidateId = person.id;
  const readPerson = async () => (await search()).find(({ id }) => id === candidateId);

  await step('application', {
    under: person,
    async find() {
      for (const applicationId of (await readPerson())?.applicationIds ?? []) {
        const earlier = await client.post(application, 'application.info', { applicationId });
        // Nobody would look under one that was archived.
        if (earlier.job.id === jobId && earlier.status !== 'Archived') return earlier;
      }
      return undefined;
    },
    create: () => client.post(item, 'application.create', { candidateId, jobId }),
  });

  await step('note', {
    under: person,
    find: async () =>
      (await client.list(item, 'candidate.listNotes', { candidateId })).find(note.isIn),
    create: () =>
      client.post(item, 'candidate.createNote', {
        candidateId,
        note: { type: 'text/plain', value: note.text },
      }),
  });

  if (!cv) return;
  await step(cv.name, {
    under: person,
    async find() {
      const held = await readPerson();
      const files = JSON.stringify([held?.resumeFileHandle, held?.fileHandles]);
      return files.includes(cv.name) ? person : undefined;
    },
    async create() {
      const form = new FormData();
      form.set('candidateId', candidateId);
      form.set('resume', new Blob([await cv.read()], { type: cv.type }), cv.name);
      await client.post(z.unknown(), 'candidate.uploadResume', form);
      return person;
    },
  });
}

export function ashby(settings: z.infer<typeof ashbySettings>): Connector {
  const needs = ['ASHBY_API_KEY'];
  const connector = { name: 'ashby', title: 'Ashby', takes: 'application', needs } as const;
  if (!settings.ASHBY_API_KEY) return connector;

  const { manners, using } = createAshby(settings.ASHBY_API_URL, settings.ASHBY_API_KEY);
  return {
    ...connector,
    api: {
      ...manners,
      test: (call) => using(call).list(job, 'job.list', { status: ['Open'] }),
      send: (sending: ApplicationSending) => send(using(sending.call), sending),
    },
  };
}
