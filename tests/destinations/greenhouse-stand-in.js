import * as z from 'zod';
import { sha256 } from '../support/documents.js';
import { isSameEmail, must, startStandIn } from './stand-in.js';

const CLIENT = { id: 'made-up-client', secret: 'made-up-greenhouse-secret' };
const PAGE_SIZE = 2;
const JOBS = [
  { id: 4001, name: 'Talent pool', status: 'open' },
  { id: 4002, name: 'Filled post', status: 'closed' },
  { id: 4003, name: 'Picker', status: 'open' },
  { id: 4004, name: 'Driver', status: 'open' },
];

const name = z.string().min(1).max(255);
const typed = (...types) => z.array(z.strictObject({ value: name, type: z.enum(types) }));
const job_id = z.literal(JOBS.map(({ id }) => id));

const BODIES = {
  candidates: z.strictObject({
    first_name: name,
    last_name: name,
    email_addresses: typed('personal', 'work', 'other'),
    phone_numbers: typed('home', 'work', 'mobile', 'skype', 'other'),
    social_media_addresses: z.array(z.strictObject({ value: z.string() })).optional(),
    tags: z.array(z.string()).optional(),
    application: z.strictObject({ job_id }),
  }),
  applications: z.strictObject({ candidate_id: z.int(), job_id }),
  attachments: z.strictObject({
    application_id: z.int(),
    filename: name,
    type: z.enum(['resume', 'cover_letter', 'other']),
    content: z.base64(),
  }),
  notes: z.strictObject({
    candidate_id: z.int(),
    application_id: z.int().optional(),
    body: z.string().min(1),
    note_type: z.enum(['NOTE', 'ACTIVITY', 'EMAIL']),
    visibility: z.enum(['admin_only', 'private', 'public']),
  }),
};

const among = (field) => (item, ids) => ids.split(',').includes(String(item[field]));
const FILTERS = {
  jobs: { status: (job, status) => job.status === status },
  candidates: {
    email: (one, email) => one.email_addresses.some(({ value }) => isSameEmail(value, email)),
  },
  applications: { candidate_ids: among('candidate_id'), job_ids: among('job_id') },
  attachments: { application_ids: among('application_id') },
  notes: { candidate_ids: among('candidate_id') },
};

/** Harvest v3. It merges nothing, so whatever is sent twice shows twice in `people()`. */
export async function startGreenhouse() {
  const held = { jobs: JOBS, candidates: [], applications: [], attachments: [], notes: [] };
  const tokens = new Set();
  let lastId = 9_000_000_000;
  const add = (kind, item) => held[kind][held[kind].push({ id: ++lastId, ...item }) - 1];

  function issueToken({ headers, body }) {
    must(headers['content-type'].includes('x-www-form-urlencoded'), 'The body is a form.');
    must(body.grant_type === 'client_credentials', 'The grant is client_credentials.');
    if (headers.authorization !== `Basic ${btoa(`${CLIENT.id}:${CLIENT.secret}`)}`) {
      return [401, { message: 'Invalid client' }];
    }
    const token = `made-up-token-${++lastId}`;
    tokens.add(`Bearer ${token}`);
    return [200, { access_token: token, expires_in: 3_600 }];
  }

  function list(kind, { cursor, ...query }) {
    must(!cursor || Object.keys(query).length === 0, 'A cursor comes alone.');
    const { per_page = 100, from = 0, ...filters } = cursor ? JSON.parse(cursor) : query;
    must(per_page <= 500, 'A page has at most 500.');
    const tests = Object.entries(filters).map(([filter, value]) => {
      const test = must(FILTERS[kind][filter], `There is no filter ${filter}.`);
      return (item) => test(item, value);
    });
    const found = held[kind].filter((item) => tests.every((test) => test(item)));
    const to = from + PAGE_SIZE;
    const next = new URLSearchParams({ cursor: JSON.stringify({ ...filters, from: to }) });
    const link = { Link: `<${standIn.url}/v3/${kind}?${next}>; rel="next"` };
    return [200, found.slice(from, to), to < found.length ? link : {}];
  }

  function create(kind, json) {
    const { application, content, ...item } = BODIES[kind].parse(json);
    for (const parent of ['candidate', 'application']) {
      const id = item[`${parent}_id`];
      must(!id || held[`${parent}s`].some((one) => one.id === id), `There is no such ${parent}.`);
    }
    const made = add(
      kind,
      content ? { ...item, sha256: sha256(Buffer.from(content, 'base64')) } : item,
    );
    if (!application) return [201, made];
    const applied = add('applications', { ...application, candidate_id: made.id });
    return [201, { candidate: made, application: applied }];
  }

  const standIn = await startStandIn((request) => {
    if (request.name === 'POST /token') return issueToken(request);
    const [, method, kind] = must(/^(GET|POST) \/v3\/(\w+)$/.exec(request.name), 'No such route.');
    if (!tokens.has(request.headers.authorization)) return [401, { message: 'Unauthorized' }];
    return method === 'GET' ? list(kind, request.query) : create(kind, request.body);
  });

  const under = (kind, field, id) => held[kind].filter((item) => item[field] === id);
  return Object.assign(standIn, {
    held,
    jobs: { pool: { id: '4001', title: 'Talent pool' }, driver: { id: '4004', title: 'Driver' } },
    writes: ['POST /v3/candidates', 'POST /v3/notes', 'POST /v3/attachments'],
    refusal: (message) => [422, { message, errors: [] }],
    expireTokens: () => tokens.clear(),
    settings: {
      GREENHOUSE_CLIENT_ID: CLIENT.id,
      GREENHOUSE_CLIENT_SECRET: CLIENT.secret,
      GREENHOUSE_API_URL: standIn.url,
      GREENHOUSE_AUTH_URL: standIn.url,
    },
    people: () =>
      held.candidates.map(({ id, email_addresses }) => {
        const applications = under('applications', 'candidate_id', id);
        const files = applications.flatMap((one) => under('attachments', 'application_id', one.id));
        return {
          email: email_addresses[0].value,
          jobs: applications.map((one) => String(one.job_id)),
          cvs: files.map((file) => file.sha256),
          notes: under('notes', 'candidate_id', id).map(({ body }) => body),
        };
      }),
  });
}
