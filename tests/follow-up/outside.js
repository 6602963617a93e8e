import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { freePort } from '../support/scratch.js';
import { startMailServer } from './mail-server.js';
import { startVapi } from './vapi-stand-in.js';
import { startReceiver, WEBHOOK_SECRET } from './webhook-receiver.js';

export const STAFF = 'staff@example.com';
export const CONSENT = { callConsentText: 'A made-up wording of consent.' };

/** The three outside services on loopback, and the settings that point at them. */
export async function startOutside(options) {
  const [vapi, mail, receiver] = await Promise.all([
    startVapi(options),
    startMailServer(),
    startReceiver(options),
  ]);
  return {
    vapi,
    mail,
    receiver,
    settings: {
      ...vapi.settings,
      SMTP_URL: mail.url,
      STAFF_EMAILS: STAFF,
      WEBHOOK_URL: `${receiver.url}/hook`,
      WEBHOOK_SECRET,
    },
    close: () => [vapi, mail, receiver].forEach((service) => service.close()),
  };
}

/** An address for a service at which nothing listens, until `comeUp()` forwards it there. */
export async function downAddressFor(serviceUrl) {
  const url = new URL(serviceUrl);
  const servicePort = Number(url.port);
  url.port = String(await freePort());
  const relay = createServer((socket) =>
    pipeline(socket, connect(servicePort, '127.0.0.1'), socket, () => {}),
  );
  return {
    url: url.href,
    comeUp: () => once(relay.listen(Number(url.port), '127.0.0.1'), 'listening'),
    close: () => relay.close(),
  };
}

const NUMBERS_ROUND_THE_WORLD = [
  { zone: 'America/New_York', country: 'US', prefix: '+1 202 555 01' },
  { zone: 'Pacific/Honolulu', country: 'US', prefix: '+1 808 555 01' },
  { zone: 'Asia/Tokyo', country: 'JP', prefix: '+81 3 1234 56' },
  { zone: 'Europe/London', country: 'GB', prefix: '+44 20 7946 00' },
];

/** For a server on the real clock: a place where it is daytime now, and for the next hour. */
export function placeInDaytime() {
  return NUMBERS_ROUND_THE_WORLD.find(({ zone: timeZone }) => {
    const hour = Number(
      new Date().toLocaleString('en', { timeZone, hour: 'numeric', hourCycle: 'h23' }),
    );
    return hour >= 9 && hour < 19;
  });
}
