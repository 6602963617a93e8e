import fc from 'fast-check';
import { expect, test } from 'vitest';
import english from '../../server/contract/messages/en.ts';
import { IDLE, nextState } from './demo-state.ts';

const asEvent = (event) => (typeof event === 'string' ? { type: event } : event);
const after = (...events) => events.map(asEvent).reduce(nextState, IDLE);

const answered = { type: 'answered', limitSeconds: 180 };
const CALL = ['call-pressed', answered];
const failed = (problem) => ({ type: 'failed', problem });
const caption = (speaker, text, partial) => ({
  type: 'caption',
  caption: { speaker, text, partial },
});

const anyEvents = fc.array(
  fc.constantFrom(
    'call-pressed',
    'sample-pressed',
    'stop-pressed',
    'mute-pressed',
    'microphone-asked',
    'microphone-opened',
    'ended',
    'online',
    answered,
    failed('dropped'),
    caption('applicant', 'Hello', false),
    { type: 'speech', recruiterSpeaking: true },
    { type: 'connection', poor: true },
  ),
);

test('a call is connected only once the recruiter has answered', () => {
  expect(after('call-pressed', 'microphone-asked', 'microphone-opened').phase).toBe('connecting');
  expect(after(...CALL).phase).toBe('connected');
});

test('a second press changes nothing', () => {
  for (const state of [after('call-pressed'), after(...CALL)]) {
    expect(nextState(state, { type: 'call-pressed' })).toBe(state);
    expect(nextState(state, { type: 'sample-pressed' })).toBe(state);
  }
});

test('from any state, a stop, an end or a failure leads to idle with nothing that was said', () => {
  const endings = fc.constantFrom(
    'stop-pressed',
    'ended',
    ...Object.keys(english.demo.problems).map(failed),
  );
  fc.assert(
    fc.property(anyEvents, endings, (events, ending) => {
      const { outcome: _outcome, ...state } = after(...events, ending);
      expect(state).toEqual(IDLE);
    }),
  );
});

test('a sample never becomes a connected call', () => {
  fc.assert(
    fc.property(anyEvents, (events) => {
      const withoutCalls = events.filter((event) => event !== 'call-pressed');
      expect(after('sample-pressed', ...withoutCalls).phase).toMatch(/^(idle|sample)$/);
    }),
  );
});

test.each([
  [['call-pressed', 'stop-pressed'], undefined],
  [['call-pressed', 'ended'], 'no-answer'],
  [[...CALL, 'stop-pressed'], 'call-ended'],
  [[...CALL, failed('dropped'), 'ended'], 'dropped'],
  [['sample-pressed', 'ended'], 'sample-ended'],
  [['call-pressed', failed('offline'), 'online'], undefined],
  [['call-pressed', failed('busy'), 'online'], 'busy'],
])('%j has the outcome %s', (events, outcome) => {
  expect(after(...events)).toEqual({ phase: 'idle', outcome });
});

test('each side revises its own caption, even when both talk at once', () => {
  const { captions } = after(
    ...CALL,
    caption('recruiter', 'When can', true),
    caption('applicant', 'Mon', true),
    caption('recruiter', 'When can you start?', false),
    caption('applicant', 'Monday.', false),
    caption('applicant', 'Or Tuesday.', false),
  );
  expect(captions.map(({ text }) => text)).toEqual([
    'When can you start?',
    'Monday.',
    'Or Tuesday.',
  ]);
});
