import { Webhook } from 'standardwebhooks';
import { startRecordingServer } from '../voice/recording-server.js';

export const WEBHOOK_SECRET = `whsec_${Buffer.from('a made-up secret, for tests only').toString('base64')}`;

/** The library checks a timestamp against `Date.now()`, so it is shown the test's clock. */
function verifyAt(now, { body, headers }) {
  const realNow = Date.now;
  const time = now.getTime();
  Date.now = () => time;
  try {
    return new Webhook(WEBHOOK_SECRET).verify(body, headers);
  } finally {
    Date.now = realNow;
  }
}

/** `events` are those that verified and were accepted. A test sets `status` to refuse them. */
export async function startReceiver({ now = () => new Date() } = {}) {
  const receiver = { events: [], status: 200 };
  const server = await startRecordingServer((request) => {
    const event = verifyAt(now(), request);
    if (receiver.status === 200)
      receiver.events.push({ id: request.headers['webhook-id'], ...event });
    return [receiver.status, {}, receiver.headers];
  });
  return Object.assign(receiver, server, {
    ofType: (type) => receiver.events.filter((event) => event.type === type),
  });
}
