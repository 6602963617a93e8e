import * as z from 'zod';
import { isSameEmail, must, startStandIn } from './stand-in.js';

const TOKEN = 'made-up-hubspot-token';
const OBJECTS = '/crm/objects/2026-03';

const newContact = z.strictObject({
  properties: z.strictObject({ email: z.email(), firstname: z.string(), lastname: z.string() }),
});

const noteToContact = z.strictObject({
  associationCategory: z.literal('HUBSPOT_DEFINED'),
  associationTypeId: z.literal(202),
});

const newNote = z.strictObject({
  properties: z.strictObject({
    hs_timestamp: z.iso.datetime(),
    hs_note_body: z.string().max(65_536),
  }),
  associations: z.tuple([
    z.strictObject({ to: z.strictObject({ id: z.string() }), types: z.tuple([noteToContact]) }),
  ]),
});

const failure = (status, category, message) => [
  status,
  { category, message, correlationId: 'made-up' },
];

/** It has no route that changes a contact, so an attempt to is a violation. */
export async function startHubspot() {
  const contacts = [];
  const notes = [];
  const add = (list, item) => list[list.push({ id: String(list.length + 101), ...item }) - 1];
  const withEmail = (email) =>
    contacts.find(({ properties }) => isSameEmail(properties.email, email));
  const notesOn = ({ id }) => notes.filter(({ associations }) => associations[0].to.id === id);

  function readContact(id, { idProperty, associations }) {
    const contact = idProperty === 'email' ? withEmail(id) : contacts.find((one) => one.id === id);
    if (!contact) return [404];
    const results =
      associations === 'notes' ? notesOn(contact).map((note) => ({ id: note.id })) : [];
    return [
      200,
      { ...contact, ...(results.length > 0 && { associations: { notes: { results } } }) },
    ];
  }

  function createContact(body) {
    const known = withEmail(newContact.parse(body).properties.email);
    if (!known) return [201, add(contacts, body)];
    return failure(409, 'CONFLICT', `Contact already exists. Existing ID: ${known.id}`);
  }

  const standIn = await startStandIn(({ name, headers, query, body }) => {
    if (headers.authorization !== `Bearer ${TOKEN}`) {
      return failure(401, 'INVALID_AUTHENTICATION', `${headers.authorization} is not known.`);
    }
    const [route, id] = name.replace(`${OBJECTS}/`, '').split('/').map(decodeURIComponent);
    if (route === 'GET contacts') return id ? readContact(id, query) : [200, { results: [] }];
    if (route === 'POST contacts' && !id) return createContact(body);
    if (route === 'POST notes' && !id) return [201, add(notes, newNote.parse(body))];
    must(route === 'GET notes' && query.properties === 'hs_note_body', 'No such route.');
    return [200, notes.find((note) => note.id === id)];
  });

  return Object.assign(standIn, {
    contacts,
    writes: [`POST ${OBJECTS}/contacts`, `POST ${OBJECTS}/notes`],
    refusal: (message) => failure(400, 'VALIDATION_ERROR', message),
    settings: { HUBSPOT_TOKEN: TOKEN, HUBSPOT_API_URL: standIn.url },
    people: () =>
      contacts.map((contact) => ({
        email: contact.properties.email,
        notes: notesOn(contact).map(({ properties }) => properties.hs_note_body),
      })),
  });
}
