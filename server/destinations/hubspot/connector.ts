import * as z from 'zod/mini';
import { splitName } from '../../contract/split-name.ts';
import { HOUR, SECOND } from '../../contract/time.ts';
import { tokenSetting } from '../../setting-types.ts';
import { apiUrlSetting } from '../connectors/api-url-setting.ts';
import { isRefusedWith, type Call } from '../connectors/call.ts';
import type { Connector, MessageSending } from '../connectors/connector.ts';

export const hubspotSettings = z.object({
  HUBSPOT_TOKEN: z.optional(tokenSetting),
  HUBSPOT_API_URL: apiUrlSetting('https://api.hubapi.com'),
});

const NOTE_TO_CONTACT = { associationCategory: 'HUBSPOT_DEFINED', associationTypeId: 202 };

const item = z.looseObject({ id: z.string() });
const contact = z.object({
  id: z.string(),
  url: z.nullish(z.string()),
  associations: z.nullish(z.object({ notes: z.optional(z.object({ results: z.array(item) })) })),
});
const errorSchema = z.object({ message: z.string(), policyName: z.optional(z.string()) });

type Objects = <Body>(schema: z.ZodMiniType<Body>, path: string, json?: object) => Promise<Body>;

/** HubSpot shows a note as HTML. */
const asHtml = (text: string) =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('\n', '<br>');

function unlessAbsent(error: unknown): undefined {
  if (!isRefusedWith(error, 404)) throw error;
}

/** A contact is created or left alone, never updated: sales staff may have corrected it. */
async function send(objects: Objects, { record, email, note, step }: MessageSending) {
  // Not by search, which lags behind writes.
  const byEmail = `contacts/${encodeURIComponent(email)}?idProperty=email`;
  const person = await step('person', {
    find: () => objects(contact, byEmail).catch(unlessAbsent),
    create() {
      const { given, family } = splitName(record.name);
      const properties = { email, firstname: given || record.name, lastname: family };
      return objects(contact, 'contacts', { properties }).catch((error: unknown) => {
        // Someone else created them just now.
        const id = isRefusedWith(error, 409) && /Existing ID: (\d+)/i.exec(error.message)?.[1];
        if (!id) throw error;
        return { id };
      });
    },
  });

  await step('note', {
    under: person,
    async find() {
      const { associations } = await objects(contact, `contacts/${person.id}?associations=notes`);
      const notes = associations?.notes?.results ?? [];
      for (const { id } of notes.toReversed()) {
        const held = await objects(item, `notes/${id}?properties=hs_note_body`).catch(unlessAbsent);
        if (held && note.isIn(held)) return { id };
      }
      return undefined;
    },
    async create() {
      const { id } = await objects(item, 'notes', {
        properties: { hs_timestamp: record.receivedAt, hs_note_body: asHtml(note.text) },
        associations: [{ to: { id: person.id }, types: [NOTE_TO_CONTACT] }],
      });
      return { id };
    },
  });
}

export function hubspot(settings: z.infer<typeof hubspotSettings>): Connector {
  const { HUBSPOT_TOKEN: token, HUBSPOT_API_URL: origin } = settings;
  const needs = ['HUBSPOT_TOKEN'];
  const connector = { name: 'hubspot', title: 'HubSpot', takes: 'message', needs } as const;
  if (!token) return connector;

  const headers = { Authorization: `Bearer ${token}` };
  const using =
    (call: Call): Objects =>
    async (schema, path, json) =>
      (await call(schema, { url: `${origin}/crm/objects/2026-03/${path}`, headers, json })).body;

  return {
    ...connector,
    api: {
      secrets: () => [token],
      // Under the smallest plan's 100 in any ten seconds, however the windows fall.
      rate: { limit: 16, windowMs: 2 * SECOND },
      pauseAfter: ({ body }) =>
        errorSchema.safeParse(body).data?.policyName === 'DAILY' ? HOUR : undefined,
      wordsIn: (body) => errorSchema.safeParse(body).data?.message,
      async test(call) {
        await using(call)(z.object({ results: z.array(item) }), 'contacts?limit=1');
        return [];
      },
      send: (sending: MessageSending) => send(using(sending.call), sending),
    },
  };
}
