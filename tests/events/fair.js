import { randomUUID } from 'node:crypto';
import { signCvLink } from '../../server/contract/events/cv-link.ts';
import { NOTES_PATH } from '../../server/contract/events/note.ts';

export const FAIR = { name: 'Test Fair', timeZone: 'Europe/London', roles: ['Driver', 'Picker'] };

export async function createEvent(api, fields) {
  return (await api.desk('/events', { json: { ...FAIR, ...fields } })).body;
}

export async function renewCode(api, eventId) {
  return (await api.desk(`/events/${eventId}/pairing-code`, { method: 'POST' })).body.pairingCode;
}

export function cvForm(bytes, name = 'cv.pdf') {
  const form = new FormData();
  form.set('cv', new Blob([bytes]), name);
  return form;
}

export const uploadByLink = (api, link, bytes, name) =>
  api.request(`/api/cv-links/${link}`, { method: 'POST', body: cvForm(bytes, name) });

/** Makes the requests that a kiosk makes, with its token once it has one. */
export function tabletOf(api, name = 'Test Tablet') {
  const tabletId = randomUUID();
  const tablet = {
    tabletId,
    token: undefined,
    signer: undefined,
    async pair(code, more) {
      const json = { code, tabletId, name, ...more };
      const answer = await api.request('/api/tablets/pair', { json });
      if (answer.status === 200) {
        Object.assign(tablet, { token: answer.body.token, signer: answer.body.cvLinkSigner });
      }
      return answer;
    },
    apply: (fields, key) => api.apply({ tabletId, ...fields }, { key, token: tablet.token }),
    applyWithCvToFollow: (key, fields) =>
      tablet.apply({ cv: null, cvToFollow: 'true', ...fields }, key),
    contact: (fields) => api.contact({ tabletId, ...fields }, { token: tablet.token }),
    note: (applicationKey, fields, key = randomUUID()) =>
      api.request(NOTES_PATH, {
        json: { tabletId, applicationKey, revision: 1, text: 'A made-up note.', ...fields },
        key,
        token: tablet.token,
      }),
    checkIn: (counts) =>
      api.request('/api/tablets/check-in', {
        json: { captured: 0, waiting: 0, parked: 0, ...counts },
        token: tablet.token,
      }),
    linkFor: (key) => signCvLink(tablet.signer, key),
    revoke: () => api.desk(`/tablets/${tabletId}/token`, { method: 'DELETE' }),
  };
  return tablet;
}

/** An event with one tablet paired. */
export async function openFair(api) {
  const event = await createEvent(api);
  const tablet = tabletOf(api);
  await tablet.pair(event.pairingCode);
  return { ...event, tablet };
}
