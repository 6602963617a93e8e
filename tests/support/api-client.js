import { makePdf } from './documents.js';

export const API_TOKEN = 'token-for-tests';

export const APPLICANT = {
  name: 'Test Applicant',
  email: 'applicant@example.com',
  phone: '+1 202 555 0143',
};

export const MESSAGE = {
  name: 'Test Visitor',
  email: 'visitor@example.com',
  message: 'A made-up question.',
};

/** `cv` is bytes, or null for none. A field that is undefined is left out. */
export async function applicationForm({ cv, cvName = 'cv.pdf', ...fields } = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries({ ...APPLICANT, ...fields })) {
    if (value !== undefined) form.append(name, value);
  }
  if (cv !== null) form.append('cv', new Blob([cv ?? (await makePdf())]), cvName);
  return form;
}

/** Real HTTP. Every call gives `{status, headers, body}`; `body` is parsed JSON or else a Buffer. */
export function apiClient(url) {
  async function request(path, { json, key, token, headers, ...init } = {}) {
    const response = await fetch(url + path, {
      redirect: 'manual',
      ...(json !== undefined && { method: 'POST', body: JSON.stringify(json) }),
      ...init,
      headers: {
        ...(json !== undefined && { 'Content-Type': 'application/json' }),
        ...(key && { 'Idempotency-Key': key }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = bytes.length > 0 && response.headers.get('Content-Type')?.includes('json');
    const body = isJson ? JSON.parse(bytes.toString()) : bytes;
    return { status: response.status, headers: response.headers, body };
  }

  /** A request to `/api/desk<path>` with the API token. */
  const desk = (path, options) => request(`/api/desk${path}`, { token: API_TOKEN, ...options });

  async function allItems(path) {
    const items = [];
    let cursor = '';
    do {
      const { status, body } = await desk(`${path}?limit=500&cursor=${encodeURIComponent(cursor)}`);
      if (status !== 200) throw new Error(`${path} answered ${status}: ${body.message}`);
      items.push(...body.items);
      cursor = body.next;
    } while (cursor);
    return items;
  }

  return {
    request,
    desk,
    apply: async (fields, options) =>
      request('/api/job-applications', {
        method: 'POST',
        body: await applicationForm(fields),
        ...options,
      }),
    contact: (fields, options) =>
      request('/api/contact', { json: { ...MESSAGE, ...fields }, ...options }),
    applications: () => allItems('/applications'),
    messages: () => allItems('/messages'),
    cvOf: async (applicationId) => (await desk(`/applications/${applicationId}/cv`)).body,
  };
}
