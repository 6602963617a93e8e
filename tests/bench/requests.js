// Node's own client, which takes far less of the shared processor than `fetch`.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get, request } from 'node:http';
import { Worker } from 'node:worker_threads';
import { API_TOKEN } from '../support/api-client.js';
import { makePdf } from '../support/documents.js';
import { encodedApplication } from '../support/raw-http.js';
import { cvText } from './cv-text.js';

const AS_STAFF = { headers: { Authorization: `Bearer ${API_TOKEN}` } };

export const ordinaryUpload = async () =>
  encodedApplication({ cv: await makePdf(cvText(0), { size: 200_000 }) });

/** Sends an encoded application under a new key. */
export async function post(url, { body, headers }, agent) {
  const options = {
    method: 'POST',
    agent,
    headers: { ...headers, 'Idempotency-Key': randomUUID() },
  };
  const sent = request(`${url}/api/job-applications`, options).end(body);
  const [response] = await once(sent, 'response');
  if (response.statusCode !== 201) throw new Error(`An upload got ${response.statusCode}.`);
  await once(response.resume(), 'end');
}

/** Reads an answer of the desk to its end, and gives its size. */
export async function download({ url }, path) {
  const [response] = await once(get(`${url}/api/desk${path}`, AS_STAFF), 'response');
  if (response.statusCode !== 200) throw new Error(`${path} got ${response.statusCode}.`);
  let bytes = 0;
  for await (const chunk of response) bytes += chunk.length;
  return bytes;
}

const DOWNLOADER = `
  require('node:http').get(...require('node:worker_threads').workerData, (response) => {
    if (response.statusCode !== 200) throw new Error('A download got ' + response.statusCode);
    response.resume();
  });
`;

/** On another thread, so that a fast download delays nothing that is being timed. It ends with `signal`. */
export async function downloadAside({ url }, path, signal) {
  const workerData = [`${url}/api/desk${path}`, AS_STAFF];
  const worker = new Worker(DOWNLOADER, { eval: true, workerData });
  signal.addEventListener('abort', () => void worker.terminate());
  await once(worker, 'exit');
}
