import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readError, readFault, readMessage } from './read-events.ts';

const failed = (problem) => ({ type: 'failed', problem });
const ended = (endedReason) => ({ type: 'status-update', status: 'ended', endedReason });

test.each([
  [ended('assistant-ended-call'), { type: 'ended' }],
  [ended('exceeded-max-duration'), { type: 'ended' }],
  [ended('pipeline-error-openai-llm-failed'), failed('unavailable')],
  [{ type: 'status-update', status: 'in-progress' }, undefined],
  [{ type: 'transcript', role: 'user', transcript: ' ' }, undefined],
])('the message %j means %j', (message, event) => {
  expect(readMessage(message)).toEqual(event);
});

test.each([
  [{ type: 'audio-processing-setup-error' }, undefined],
  [{ type: 'audio-start-failed', error: { name: 'AbortError' } }, undefined],
  [{ type: 'audio-start-failed', error: { name: 'NotAllowedError' } }, failed('sound-blocked')],
  [{ type: 'camera-error', error: { error: { type: 'mic-in-use' } } }, failed('microphone-in-use')],
  [{ type: 'a-later-kind-of-error' }, failed('dropped')],
])('in a call, the error %j means %j', (error, event) => {
  expect(readError(error, true)).toEqual(event);
});

test('a payload of any shape is ignored as a message, and ends the attempt as an error', () => {
  fc.assert(
    fc.property(fc.anything(), (payload) => {
      expect(readMessage(payload)).toBeUndefined();
      expect(readError({ error: payload }, false)).toEqual(failed('unavailable'));
    }),
  );
});

test("the owner hears of the service's faults, and not of a visitor's own troubles", () => {
  const daily = (type) => ({ type: 'daily-error', error: { error: { type } } });
  expect(readFault(daily('end-of-life'))).toBe('end-of-life');
  expect(readFault(ended('pipeline-error-openai-llm-failed'))).toBe('assistant-failed');
  const harmless = [
    ...['permissions', 'not-found', 'connection-error', 'ejected', 'meeting-full'].map(daily),
    ended('call.in-progress.error-assistant-did-not-receive-customer-audio'),
    ended('assistant-ended-call'),
  ];
  expect(harmless.filter(readFault)).toEqual([]);
});
