import { expect, test } from 'vitest';
import { explainRefusal } from './refusals.ts';

const refusal = (response) =>
  explainRefusal({ command: 'RCPT TO', response, responseCode: Number.parseInt(response) });

test.each([
  '554 Relay access denied',
  '554 5.7.1 <a@example.com>: Relay access denied',
  '454 4.7.1 <a@example.com>: Relay access denied',
  '550 relay not permitted',
  '550 5.7.54 SMTP; Unable to relay recipient in non-accepted domain',
  '530 5.7.0 Authentication required',
  '550 SMTP AUTH is required for message submission',
  '553 5.7.1 <jobs@example.com>: Sender address rejected: not owned by user',
  '550 5.1.0 <jobs@example.com>: Sender address rejected: User unknown',
  '550 5.4.5 Daily sending quota exceeded',
  '421 Too many connections',
])('"%s" is our set-up, and is tried again', (response) => {
  expect(refusal(response)).toMatchObject({ blames: 'service', isFinal: false });
});

test.each([
  ['550 No such user: relay.sender@example.com', true],
  ['550 5.1.1 <a@example.com>: User unknown in relay recipient table', true],
  ['550 5.4.1 Recipient address rejected: Access denied', true],
  ['501 5.1.3 Bad recipient address syntax', true],
  ['552 5.2.2 Mailbox is over its limit', true],
  ['450 4.1.2 <a@example.invalid>: Recipient address rejected: Domain not found', false],
])('"%s" is about that address alone', (response, isFinal) => {
  expect(refusal(response)).toMatchObject({ blames: 'record', isFinal });
});
