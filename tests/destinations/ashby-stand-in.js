import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { sha256 } from '../support/documents.js';
import { isSameEmail, must, startStandIn } from './stand-in.js';

const KEY = 'made-up-ashby-key';
const PAGE_SIZE = 2;
const JOBS = ['Talent pool', 'Picker', 'Driver'].map((title, at) => ({
  id: `00000000-0000-4000-8000-00000000000${at}`,
  title,
}));

const candidateId = z.uuid();
const paging = { cursor: z.string().optional(), limit: z.int().max(100).optional() };

function page(items, { cursor = 0 }) {
  const to = Number(cursor) + PAGE_SIZE;
  const moreDataAvailable = to < items.length;
  const next = moreDataAvailable && { nextCursor: String(to) };
  return { results: items.slice(Number(cursor), to), moreDataAvailable, ...next };
}

const present = ({ id, applications, files }) => ({
  id,
  profileUrl: `https://ashby.example/candidates/${id}`,
  applicationIds: applications.map((application) => application.id),
  fileHandles: files.slice(0, -1),
  resumeFileHandle: files.at(-1),
});

/** It merges nothing, so whatever is sent twice shows twice in `people()`. */
export async function startAshby() {
  const candidates = [];
  const add = (list, item) => list[list.push({ id: randomUUID(), ...item }) - 1];
  const candidateIn = (body) =>
    must(
      candidates.find(({ id }) => id === body.candidateId),
      'There is no such candidate.',
    );

  /** The fields of each, and what it does. */
  const OPERATIONS = {
    'job.list': [{ ...paging, status: z.tuple([z.literal('Open')]) }, (body) => page(JOBS, body)],
    'candidate.search': [
      { email: z.string() },
      ({ email }) => ({
        results: candidates.filter((one) => isSameEmail(one.email, email)).map(present),
      }),
    ],
    'candidate.create': [
      {
        name: z.string().min(1),
        email: z.email(),
        phoneNumber: z.string(),
        linkedInUrl: z.url().optional(),
      },
      (body) => ({
        results: present(add(candidates, { ...body, applications: [], files: [], notes: [] })),
      }),
    ],
    'candidate.uploadResume': [
      { candidateId, resume: z.file() },
      async (body) => {
        const hash = sha256(Buffer.from(await body.resume.arrayBuffer()));
        add(candidateIn(body).files, { name: body.resume.name, handle: hash });
        return { results: present(candidateIn(body)) };
      },
    ],
    'application.create': [
      { candidateId, jobId: z.literal(JOBS.map(({ id }) => id)) },
      (body) => ({ results: add(candidateIn(body).applications, { job: { id: body.jobId } }) }),
    ],
    'application.info': [
      { applicationId: z.uuid() },
      ({ applicationId }) => ({
        results: candidates
          .flatMap((one) => one.applications)
          .find(({ id }) => id === applicationId),
      }),
    ],
    'candidate.createNote': [
      { candidateId, note: z.strictObject({ type: z.literal('text/plain'), value: z.string() }) },
      (body) => ({ results: add(candidateIn(body).notes, { content: body.note.value }) }),
    ],
    'candidate.listNotes': [
      { ...paging, candidateId },
      (body) => page(candidateIn(body).notes, body),
    ],
  };

  const standIn = await startStandIn(async ({ name, headers, body }) => {
    const [fields, act] = must(OPERATIONS[name.replace('POST /', '')], 'No such operation.');
    must(headers.accept === 'application/json; version=1', 'Accept names the version.');
    if (headers.authorization !== `Basic ${btoa(`${KEY}:`)}`) return [403, 'Forbidden'];
    return [200, { success: true, ...(await act(z.strictObject(fields).parse(body))) }];
  });

  return Object.assign(standIn, {
    candidates,
    jobs: { pool: JOBS[0], driver: JOBS[2] },
    writes: [
      'candidate.create',
      'application.create',
      'candidate.createNote',
      'candidate.uploadResume',
    ].map((operation) => `POST /${operation}`),
    refusal: (message) => [
      200,
      { success: false, errors: ['invalid_input'], errorInfo: { code: 'invalid_input', message } },
    ],
    settings: { ASHBY_API_KEY: KEY, ASHBY_API_URL: standIn.url },
    people: () =>
      candidates.map(({ email, applications, files, notes }) => ({
        email,
        jobs: applications.map(({ job }) => job.id),
        cvs: files.map(({ handle }) => handle),
        notes: notes.map(({ content }) => content),
      })),
  });
}
