import { expect, test } from 'vitest';
import { NOTES_PATH } from '../../../server/contract/events/note.ts';
import { APPLICATIONS_PATH, MESSAGES_PATH } from '../../../server/contract/paths.ts';
import { newKey } from '../../../sw/new-key.ts';
import { settingsOf } from '../../settings/settings.ts';
import { recall, rememberApplicant, rememberEntries } from './applicant-cache.ts';
import { recentApplicants } from './recent-applicants.ts';

const delivered = (sequence, stamps, path = APPLICATIONS_PATH) => ({
  key: newKey(),
  path,
  stamps: { sequence, ...stamps },
});

const titlesOf = (outbox, settings) =>
  recentApplicants({ entries: [], ...outbox }, settingsOf({ settings })).map(({ title }) => title);

test('of a hundred applicants the last thirty are listed, and the rest are forgotten', () => {
  const records = Array.from({ length: 100 }, (_, index) => delivered(index + 1));
  for (const { key, stamps } of records)
    rememberApplicant(key, { name: `Test ${stamps.sequence}` });

  const titles = titlesOf({ delivered: records });
  expect([titles.length, titles[0], titles.at(-1)]).toEqual([30, 'Test 100', 'Test 71']);
  expect(recall(records[69].key)).toEqual({});
});

test('after a restart, a waiting note is known unless a later revision was delivered', () => {
  const records = [delivered(1), delivered(2)];
  const [stale, current] = records.map(({ key }) => key);
  const note = (applicationKey, revision) => ({
    path: NOTES_PATH,
    fields: { applicationKey, revision, rating: 4, text: `Revision ${revision}` },
  });
  const noteRevisions = { [stale]: 4, [current]: 3 };
  rememberEntries([note(stale, 1), note(current, 2), note(current, 3)], noteRevisions);

  expect(
    recentApplicants(
      { entries: [], delivered: records },
      settingsOf({ settings: { noteRevisions } }),
    ),
  ).toMatchObject([
    { hasNote: true, note: { rating: 4, text: 'Revision 3' } },
    { hasNote: true, note: undefined },
  ]);
});

test('the order owes nothing to the clock, and messages and earlier fairs are left out', () => {
  const records = [
    delivered(1),
    delivered(2, { capturedAt: '2040-01-01T00:00:00Z' }),
    delivered(3, {}, MESSAGES_PATH),
    delivered(4, { capturedAt: '1970-01-01T00:00:00Z' }),
  ];
  const damaged = { key: 'not a key', path: APPLICATIONS_PATH, fields: {} };
  expect(titlesOf({ delivered: records, entries: [damaged] }, { startedAtSequence: 1 })).toEqual([
    'Applicant 4',
    'Applicant 2',
  ]);
});
