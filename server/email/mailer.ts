import { isIP } from 'node:net';
import { unescape } from 'node:querystring';
import { createTransport, type NodemailerError, type SendMailOptions } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import type { Identity } from '../contract/identity/identity.ts';
import { shadesOf } from '../contract/identity/shades.ts';
import { isEmail } from '../contract/typed-text.ts';
import { SECOND } from '../contract/time.ts';
import { explainRefusal } from './refusals.ts';
import { renderHtml, renderText, type Letter } from './render.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/i;

/** What an email has when a person sent it. */
type Personal = Pick<SendMailOptions, 'replyTo' | 'icalEvent' | 'attachments'>;

/** A mail program would decode what looks like an encoded word, so that is itself encoded. */
const literal = (text: string) => (text.includes('=?') ? encodeWord(text, 'B', 52) : text);

export interface Mailer {
  /** The address in the From line. */
  from: () => string;
  /**
   * A repeat has the same `id`, which lets a mail program drop it. Gives the addresses that were
   * refused while others were taken, and throws a `JobFailure` if none was.
   */
  send: (id: string, to: string[], letter: Letter, personal?: Personal) => Promise<string[]>;
}

interface Sender {
  identity: () => Promise<Identity>;
  from: string | undefined;
  publicUrl: () => string;
}

export function createMailer(url: string, sender: Sender): Mailer {
  const transport = createTransport({
    url,
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: 30 * SECOND,
    disableFileAccess: true,
    disableUrlAccess: true,
    // A relay on this machine mostly has a self-signed certificate, and nothing can come between.
    tls: { rejectUnauthorized: !LOOPBACK.test(new URL(url).hostname) },
  });

  function domain() {
    const { hostname } = new URL(sender.publicUrl());
    return isIP(hostname) || hostname.startsWith('[') ? 'localhost' : hostname;
  }

  function from() {
    // Most providers let an account send only as itself.
    const account = unescape(new URL(url).username);
    return sender.from ?? (isEmail(account) ? account : `jobs@${domain()}`);
  }

  return {
    from,
    async send(id, to, letter, personal) {
      const { name, color } = await sender.identity();
      const { rejected } = await transport
        .sendMail({
          from: from().includes('<') ? from() : { name, address: from() },
          to: to.map((address) => ({ name: '', address })),
          subject: literal(letter.subject),
          text: renderText(letter),
          html: renderHtml(letter, color ? shadesOf(color).light.action : undefined),
          messageId: `<${id}@${domain()}>`,
          ...(personal ?? { headers: { 'Auto-Submitted': 'auto-generated' } }),
        })
        .catch((error: NodemailerError) => Promise.reject(explainRefusal(error)));
      return rejected.map(String);
    },
  };
}
