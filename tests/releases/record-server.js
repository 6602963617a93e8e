import { randomUUID } from 'node:crypto';
import { expect } from 'playwright/test';
import { cookieClient, linkIn, OWNER } from '../desk/accounts.js';
import { createEvent } from '../kiosk/steps.js';
import { createOpening, TRANSLATED_DRIVER } from '../openings/samples.js';
import { makeDocx, makePdf } from '../support/documents.js';

/** Fills a server with one of everything, and gives what was sent, to be replayed later. */
export async function fillServer(server) {
  await cookieClient(server.url).accept(linkIn(server.output()), OWNER);
  const event = await createEvent(server, 'Test Fair');
  const { openingId } = await createOpening(server, TRANSLATED_DRIVER);
  const offer = { openingIds: [openingId], questions: [], country: null };
  const identity = { name: 'Sample Staffing', color: '#884400' };
  for (const [path, method, json] of [
    [`/events/${event.eventId}/offer`, 'PUT', offer],
    ['/identity', 'PATCH', identity],
  ]) {
    expect((await server.desk(path, { method, json })).status, path).toBe(200);
  }
  const pdf = (await makePdf('Experienced in campanology.')).toString('base64');
  const docx = makeDocx('東京で勤務').toString('base64');
  const submissions = [
    {
      fields: {
        name: ' Zoë Tester ',
        email: 'Zoe@Example.com',
        phone: '(202) 555-0143',
        cvName: 'Zoë_履歴書.pdf',
        linkedin: 'linkedin.com/in/test',
        later: 'unknown field',
        callConsentText: 'Made-up wording.',
      },
      cv: pdf,
    },
    {
      fields: {
        name: '試験',
        email: 'second@example.com',
        phone: '+44 20 7946 0958',
        cvName: 'cv.docx',
        eventId: event.eventId,
      },
      cv: docx,
    },
    { fields: { name: 'Erased Tester', email: 'erased@example.com', phone: '55555' }, cv: pdf },
    {
      fields: {
        name: 'Opening Tester',
        email: 'opening@example.com',
        phone: '030 901820',
        phoneCountry: 'DE',
        locale: 'de',
        openingId,
        answers: JSON.stringify({ licence: 'yes', shift: 'Late' }),
      },
      cv: pdf,
    },
    { fields: { name: 'Test Visitor', email: 'visitor@example.com', message: 'One\r\n\r\nTwo' } },
  ].map((submission) => ({ ...submission, key: randomUUID() }));

  for (const submission of submissions) submission.receipt = (await send(server, submission)).body;
  await server.desk('/applications/3', { method: 'DELETE' });
  expect(
    (
      await server.desk('/applications/1/notes', {
        json: { key: randomUUID(), text: 'A made-up note.' },
      })
    ).status,
  ).toBe(204);
  for (const [word, total] of Object.entries({ 東京: 1, campanology: 2 })) {
    const found = async () => (await server.desk(`/applications?q=${word}`)).body.total;
    await expect.poll(found).toBe(total);
  }
  return { event, submissions };
}

export function send(server, { fields, cv, key }) {
  return cv
    ? server.apply({ ...fields, cv: Buffer.from(cv, 'base64') }, { key })
    : server.contact(fields, { key });
}

/** What the desk's API says of everything in the database, by path. */
export async function deskAnswers(server) {
  const paths = [
    '/applications',
    '/messages',
    '/applications?q=campanology',
    '/applications?q=東京',
    '/messages?q=two',
    '/events',
    '/events/1',
    '/openings',
    '/openings/1',
    '/identity',
    '/team',
    '/audit',
  ];
  for (const { applicationId } of await server.applications())
    paths.push(`/applications/${applicationId}`);
  const answers = {};
  for (const path of paths) {
    const { status, body } = await server.desk(path);
    expect(status, path).toBe(200);
    // A poster and an opening name the address of the moment, which is not stored.
    answers[path] = JSON.parse(
      JSON.stringify(body, (name, value) =>
        ['posterUrl', 'url'].includes(name) ? undefined : value,
      ),
    );
  }
  return answers;
}
