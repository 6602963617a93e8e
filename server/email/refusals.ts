import type { NodemailerError } from 'nodemailer';
import { JobFailure } from '../jobs/job.ts';

/** The mail server works, and will not take mail for this recipient. */
export class AddressRefused extends JobFailure {}

const ENHANCED_CODE = /^\d{3}[ -][45]\.(\d{1,3}\.\d{1,3})\b/;
/** RFC 3463's codes for the recipient's address and mailbox. 1.7 and 1.8 are the sender's. */
const RECIPIENT_CODE = /^(1\.([0-46]|10)|2\.\d+)$/;
const RECIPIENT_REPLIES = [450, 452, 501, 550, 551, 552, 553, 556];
const SET_UP_WORDS =
  /relay|auth|log ?in|denied|not (permitted|allowed)|block|blacklist|spam|policy|limit|tls|helo/i;

/** Many servers wait for the recipient before they refuse the sender, so the reply must tell. */
function isAboutRecipient(responseCode: number, words: string): boolean {
  if (/sender/i.test(words)) return false;
  const enhanced = ENHANCED_CODE.exec(words)?.[1] ?? '';
  if (RECIPIENT_CODE.test(enhanced)) return true;
  // Exchange Online gives "5.4.1 Access denied" for a mailbox that does not exist.
  if (enhanced === '4.1' && /recipient address rejected/i.test(words)) return true;
  if (/^(7\.|1\.[78]$|[34]\.)/.test(enhanced)) return false;
  return RECIPIENT_REPLIES.includes(responseCode) && !SET_UP_WORDS.test(words);
}

/** The server's own words are left out, since they quote the address. */
export function explainRefusal(cause: NodemailerError): JobFailure {
  const { code, command, response = '', responseCode = 0 } = cause;
  if (code === 'EAUTH') {
    return new JobFailure('The mail server refused the user and password in SMTP_URL.', { cause });
  }
  if (responseCode === 0) {
    const trouble = /certificate/i.test(cause.message)
      ? 'has an untrusted certificate'
      : 'cannot be reached';
    return new JobFailure(`The mail server ${trouble} (${code}).`, { cause });
  }
  if (command !== 'RCPT TO') {
    const refused = command === 'MAIL FROM' ? 'MAIL_FROM' : 'the email';
    return new JobFailure(`The mail server refused ${refused} (${responseCode}).`, { cause });
  }
  if (isAboutRecipient(responseCode, response.replace(/\S+@\S+/g, ''))) {
    return new AddressRefused(`The mail server refused the address (${responseCode}).`, {
      cause,
      isFinal: responseCode >= 500,
      blames: 'record',
    });
  }
  return new JobFailure(
    `The mail server will not pass on our email (${responseCode}). Check the account in SMTP_URL, and MAIL_FROM.`,
    { cause },
  );
}
