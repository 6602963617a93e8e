import { randomUUID } from 'node:crypto';
import { planRescue } from '../../app/rescue/write-rescue.ts';
import { APPLICATIONS_PATH } from '../../server/contract/paths.ts';
import { APPLICANT } from '../support/api-client.js';

export const PASSPHRASE = '01AB-CDEF-GHJK-MNPQ-RSTV';

/** An outbox entry, with its file's `bytes` beside it. */
export const applicationEntry = (fields, bytes, name = 'cv.pdf') => ({
  key: randomUUID(),
  path: APPLICATIONS_PATH,
  encoding: 'multipart',
  fields: { ...APPLICANT, ...fields },
  file: bytes && { field: 'cv', name, size: bytes.length },
  bytes,
});

export const jsonEntry = (path, fields) => ({ key: randomUUID(), path, encoding: 'json', fields });

/** The files that a tablet holding these entries would export. */
export function rescueFiles(entries, options) {
  const parts = planRescue({
    tabletName: 'Test Tablet',
    passphrase: PASSPHRASE,
    entries,
    readBytes: async (key) => new Uint8Array(entries.find((each) => each.key === key).bytes).buffer,
    ...options,
  });
  return Promise.all(parts.map(async (part) => new File([await part.write()], part.fileName)));
}
