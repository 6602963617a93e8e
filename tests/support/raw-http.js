import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { applicationForm } from './api-client.js';

/** An application as the bytes and headers that `fetch` would send. */
export async function encodedApplication(fields) {
  const encoded = new Response(await applicationForm(fields));
  const body = Buffer.from(await encoded.arrayBuffer());
  return { body, headers: { 'Content-Type': encoded.headers.get('Content-Type') } };
}

/** A POST whose body the test writes, cuts or withholds. `answer` is null if the socket dies first. */
export function openPost(url, headers) {
  const outgoing = request(url, { method: 'POST', headers, agent: false });
  const answer = new Promise((resolve) => {
    outgoing.on('error', () => resolve(null));
    outgoing.on('response', (response) =>
      resolve(json(response).then((body) => ({ status: response.statusCode, body }))),
    );
  });
  outgoing.flushHeaders();
  return { outgoing, answer };
}
