import { once } from 'node:events';
import { createApp } from '../../dist/server/app.js';
import { alreadyLocked } from '../../dist/server/records/locked.js';
import { setRating, setStatus } from '../../dist/server/records/update.js';
import { setScreening } from '../../dist/server/screening/screening.js';
import { storeReading } from '../../dist/server/search/cv-text.js';
import { updateIndex } from '../../dist/server/search/search-index.js';
import { API_TOKEN, apiClient } from '../support/api-client.js';
import { makePdf } from '../support/documents.js';
import { cvText } from './cv-text.js';

export const ORIGINALS = 500;
const PAIRED_TABLETS = 12;
const TABLETS = 15;

/** What became of every ten. One waits for a person and one for release, however many there are. */
const FATES = [
  { status: 'new' },
  { status: 'rejected', outcome: 'person-reviews' },
  { status: 'interview', outcome: 'book-interview' },
  { status: 'reviewed', outcome: 'request-information' },
  { status: 'reviewed', outcome: 'person-reviews' },
  { status: 'new', outcome: 'book-interview' },
  { status: 'new', isAtFair: true },
  { status: 'rejected', isAtFair: true },
  { status: 'hired', outcome: 'book-interview', isAtFair: true },
  { status: 'shortlisted', outcome: 'book-interview', isAtFair: true },
];

const JOBS = {
  'applicant-email': { letter: 'receipt' },
  'staff-alert': { alertId: 1 },
  'call-decide': null,
};

const tabletId = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;

async function pairTablets(api) {
  const { eventId } = (await api.desk('/events', { json: { name: 'Test Fair', timeZone: 'UTC' } }))
    .body;
  const { pairingCode: code } = (
    await api.desk(`/events/${eventId}/pairing-code`, { method: 'POST' })
  ).body;
  for (let number = 0; number < PAIRED_TABLETS; number++) {
    const json = { code, tabletId: tabletId(number), name: `Tablet ${number}` };
    const { status } = await api.request('/api/tablets/pair', { json });
    if (status !== 200) throw new Error(`Pairing got ${status}.`);
  }
}

/** Its CV is read, it is screened, staff deal with it, and its emails have gone. */
async function live(services, locked, number, { status, outcome, isAtFair }) {
  const { trx, key, note } = locked;
  await storeReading(trx, number, { text: cvText(number), problem: null });
  await updateIndex(services, locked);
  if (outcome) {
    const reasons = JSON.stringify(['A made-up reason.']);
    await setScreening(services, locked, 'finished', { next_step: outcome, reasons });
    await note('next-step-chosen', 'Next step: a made-up one.');
  }
  if (isAtFair) await setRating(locked, 1 + (number % 3));
  await setStatus(services, locked, { kind: 'application', status }, 'Test Recruiter');
  for (const [type, payload] of Object.entries(JOBS)) {
    await services.jobs.add(trx, { type, payload, submissionKey: key, isOutbound: true });
  }
  await note('email-sent', 'The receipt email was sent.');
}

/** Applications that go through the real intake and writers. No job runs. Each holds its own number. */
export async function seedOriginals(folder, cvBytes) {
  const environment = {
    DATA_DIR: folder,
    API_TOKEN,
    RATE_LIMIT_PER_MINUTE: '0',
    LOG_LEVEL: 'error',
  };
  const { services, koa } = await createApp({ environment });
  const server = koa.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const api = apiClient(`http://127.0.0.1:${server.address().port}`);
  await pairTablets(api);

  const cv = await makePdf(cvText(0), { size: cvBytes });
  for (let number = 1; number <= ORIGINALS; number++) {
    const digits = String(number).padStart(6, '0');
    const fate = FATES[number % FATES.length];
    const { body } = await api.apply({
      name: `Tester No${digits}`,
      email: `tester${digits}@example.com`,
      phone: `+1 202 5${digits}`,
      tabletId: fate.isAtFair ? tabletId(Math.floor(number / 10) % TABLETS) : undefined,
      cv,
    });
    await services.store.transaction((trx) =>
      live(services, alreadyLocked(services, trx, body.key), number, fate),
    );
  }
  server.close();
  server.closeAllConnections();
  await services.store.close();
}
