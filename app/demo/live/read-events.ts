import { DEMO_OUTCOMES, type DemoOutcome } from '../../../server/contract/demo.ts';
import type { DemoEvent, Problem } from '../demo-state.ts';

/** What one of the platform's messages means for the demo, if anything. */
export function readMessage(message: unknown): DemoEvent | undefined {
  const field = (name: string) => textAt(message, name);
  if (field('type') === 'status-update' && field('status') === 'ended') {
    return /error|failed/.test(field('endedReason')) ? failed('unavailable') : { type: 'ended' };
  }
  const text = field('transcript').trim();
  if (field('type') !== 'transcript' || text === '') return undefined;
  const speaker = field('role') === 'user' ? 'applicant' : 'recruiter';
  return {
    type: 'caption',
    caption: { speaker, text, partial: field('transcriptType') === 'partial' },
  };
}

/** After these the call goes on, without its noise filter or its level meter. */
const HARMLESS_ERRORS = [
  'audio-processing-setup-error',
  'audio-processor-recovery-error',
  'audio-observer-setup-error',
  'video-recording-setup-error',
];

const PROBLEM_BY_REASON = new Map<string, Problem>([
  ['meeting-full', 'busy'],
  ['permissions', 'microphone-denied'],
  ['not-found', 'microphone-missing'],
  ['mic-in-use', 'microphone-in-use'],
  ['cam-mic-in-use', 'microphone-in-use'],
]);

/** What an `error` or `camera-error` of the SDK means for the demo, if anything. */
export function readError(event: unknown, answered: boolean): DemoEvent | undefined {
  const type = textAt(event, 'type');
  if (HARMLESS_ERRORS.includes(type)) return undefined;
  if (type === 'audio-start-failed') {
    const blocked = textAt(event, 'error', 'name') === 'NotAllowedError';
    return blocked ? failed('sound-blocked') : undefined;
  }

  const serverCode = textAt(event, 'error', 'error', 'code');
  if (serverCode === 'rate-limited') return failed('busy');

  const dailyReason = textAt(event, 'error', 'error', 'type');
  // The platform hangs up by closing the room, which ejects the visitor.
  if (dailyReason === 'ejected') return { type: 'ended' };
  return failed(PROBLEM_BY_REASON.get(dailyReason) ?? (answered ? 'dropped' : 'unavailable'));
}

/** The fault in an error or a message that only the owner can mend, if there is one. */
export function readFault(event: unknown): DemoOutcome | undefined {
  const endedReason = textAt(event, 'endedReason');
  if (/error|failed/.test(endedReason) && !/customer|microphone/.test(endedReason)) {
    return 'assistant-failed';
  }
  return DEMO_OUTCOMES.find((outcome) => outcome === textAt(event, 'error', 'error', 'type'));
}

function failed(problem: Problem): DemoEvent {
  return { type: 'failed', problem };
}

/** The SDK types its payloads as `any`, and one field can be text in one and an object in the next. */
function textAt(value: unknown, ...path: string[]): string {
  for (const key of path) value = value instanceof Object ? Reflect.get(value, key) : undefined;
  return typeof value === 'string' ? value : '';
}
