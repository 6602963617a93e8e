import type { AttemptState } from '../../contract/follow-up/screening.ts';

const UNANSWERED = /^(customer-did-not-answer|customer-busy|voicemail)$|sip-(408|480)/;
const NEVER_RANG = [
  /^call[.-]start[.-]/,
  /failed-to-connect|misdialed|sip-(403|407|503)/,
  /(transport-never-connected|worker-not-available)$/,
  /^assistant-not-|^scheduled-call-deleted$|^vonage-rejected$/,
];

/** Each fits an `endedReason`, or the words with which the platform refuses a request. */
const ACCOUNT_FAULTS: [RegExp, cause: string][] = [
  [
    /insufficient-credits|\bcredits?\b|wallet balance/i,
    'The Vapi account has no credit left. Add credit in its dashboard, then resume calls.',
  ],
  [
    /subscription.*frozen/i,
    'The Vapi account is frozen. Settle its payment in its dashboard, then resume calls.',
  ],
  [
    /vapi-number-(outbound-daily-limit|international)|free vapi number|bought on vapi/i,
    "The phone number is one of Vapi's free ones, which cannot place these calls. Import a number, set VAPI_PHONE_NUMBER_ID to it, then resume calls.",
  ],
  [
    /fraud-check-failed/,
    "Vapi's fraud check refused a call. Ask Vapi's support why, then resume calls.",
  ],
];

/** What is wrong with the account, if that is why nothing rang. Every other call would fail too. */
export const accountFaultOf = (reason: string) =>
  ACCOUNT_FAULTS.find(([pattern]) => pattern.test(reason))?.[1];

export const foundNoLine = (endedReason: string) =>
  endedReason.endsWith('concurrency-limit-reached');

/** There are hundreds of reasons. One that we do not know may have been a conversation. */
export function outcomeOf(endedReason: string): AttemptState {
  if (UNANSWERED.test(endedReason)) return 'unanswered';
  if (!NEVER_RANG.some((pattern) => pattern.test(endedReason))) return 'spoke';
  return accountFaultOf(endedReason) || foundNoLine(endedReason) ? 'not-placed' : 'failed';
}
