import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/**
 * A real SMTP server on loopback, with a self-signed certificate. It refuses `unknownAddresses`,
 * and every recipient while `refusal` is a `[code, words]`.
 */
export async function startMailServer() {
  const mails = [];
  const unknownAddresses = [];
  const server = new SMTPServer({
    authOptional: true,
    logger: false,
    disableReverseLookup: true,
    closeTimeout: 1,
    onRcptTo({ address }, _session, done) {
      const unknown = unknownAddresses.includes(address) ? [550, `No such user: ${address}`] : [];
      const [responseCode, words] = standIn.refusal ?? unknown;
      done(words && Object.assign(new Error(words), { responseCode }));
    },
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream, (error, mail) => {
        if (mail) mails.push({ ...mail, recipients });
        done(error);
      });
    },
  });
  // A client that is killed resets its connection.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const standIn = {
    refusal: null,
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    mails,
    unknownAddresses,
    to: (address) => mails.filter(({ recipients }) => recipients.includes(address)),
    close: () => server.close(),
  };
  return standIn;
}

export const ownLinkIn = (mail) => /http\S+\/my-application\/\S+/.exec(mail.text)[0];
