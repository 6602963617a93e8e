import { randomUUID } from 'node:crypto';
import { APPLICANT } from './api-client.js';

/** Bare rows, for a test that needs more than it could send. */
export async function insertApplications(db, count, firstId = 1) {
  const all = Array.from({ length: count }, (_, index) => ({
    id: firstId + index,
    key: randomUUID(),
  }));
  const same = {
    ...APPLICANT,
    email_normalised: APPLICANT.email,
    reference: 'MADEUP00',
    received_at: '2026-03-01T00:00:00.000Z',
  };
  for (let start = 0; start < count; start += 2_000) {
    const rows = all.slice(start, start + 2_000);
    await db
      .insertInto('submissions')
      .values(rows.map((row) => ({ ...row, kind: 'application', fingerprint: '' })))
      .execute();
    await db
      .insertInto('applications')
      .values(rows.map((row) => ({ ...row, ...same })))
      .execute();
  }
}
