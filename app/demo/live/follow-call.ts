import type {
  DailyEventObjectNetworkConnectionEvent,
  DailyEventObjectNetworkQualityEvent,
} from '@daily-co/daily-js';
import type Vapi from '@vapi-ai/web';
import { reportDemoOutcome, type DemoOutcome } from '../../../server/contract/demo.ts';
import { request } from '../../api/request.ts';
import { captureError } from '../../errors/error-queue.ts';
import type { Session } from '../session.ts';
import { readError, readFault, readMessage } from './read-events.ts';

/** A visitor's level is raw, while the SDK has already divided the recruiter's by this. */
const FULL_LEVEL = 0.15;

/** Lets the desk show a demo that is failing. A report that is lost is nothing to the visitor. */
function report(outcome: DemoOutcome | undefined): void {
  if (outcome) request(reportDemoOutcome, { json: { outcome } }).catch(() => {});
}

/** Turns the SDK's events into the state machine's. */
export function followCall({ send, showLevel, signal }: Session, vapi: Vapi): void {
  let answered = false;
  let recruiterSpeaking = false;

  function onSpeech(speaking: boolean) {
    recruiterSpeaking = speaking;
    send({ type: 'speech', recruiterSpeaking });
  }

  function onError(error: unknown) {
    if (signal.aborted) return;
    console.warn('The demo call reported an error', error);
    report(readFault(error));
    const event = readError(error, answered);
    if (event?.type === 'failed') captureError(new Error(`demo call failed: ${event.problem}`));
    if (event) send(event);
  }

  vapi.on('call-start', () => {
    answered = true;
    report('answered');
    // The greeting can begin before the call counts as answered.
    onSpeech(recruiterSpeaking);
  });
  vapi.on('call-end', () => send({ type: 'ended' }));
  vapi.on('speech-start', () => onSpeech(true));
  vapi.on('speech-end', () => onSpeech(false));
  vapi.on('error', onError);
  vapi.on('camera-error', onError);
  vapi.on('message', (message) => {
    report(readFault(message));
    const event = readMessage(message);
    if (event) send(event);
  });

  vapi.on('volume-level', (level) => {
    if (recruiterSpeaking) showLevel(level);
  });
  vapi.on('local-volume-level', (level) => {
    if (!recruiterSpeaking) showLevel(Math.min(1, level / FULL_LEVEL));
  });

  vapi.on('network-quality-change', ({ networkState }: DailyEventObjectNetworkQualityEvent) => {
    send({ type: 'connection', poor: networkState === 'warning' || networkState === 'bad' });
  });
  vapi.on('network-connection', ({ event }: DailyEventObjectNetworkConnectionEvent) => {
    send({ type: 'connection', poor: event === 'interrupted' });
  });
  const onOffline = () => send({ type: 'failed', problem: answered ? 'dropped' : 'offline' });
  addEventListener('offline', onOffline, { signal });
}
