import { expect, test } from 'vitest';
import { createOpening } from '../../tests/openings/samples.js';
import { describeOnEachDatabase } from '../../tests/support/test-app.js';
import { HOUR, MINUTE } from '../contract/time.ts';

const QUESTIONS = [{ id: 'licence', text: 'A licence?', type: 'yes-no', mustBe: ['yes'] }];

describeOnEachDatabase('the report', ({ startApp }) => {
  test('agrees with a case worked by hand, and each bar leads to its people', async () => {
    // Noon in Kolkata, whose hours begin at half past those of UTC.
    const app = await startApp({}, { startsAt: '2027-03-02T12:00:00+05:30' });
    const fair = { name: 'Test Fair', timeZone: 'Asia/Kolkata' };
    const { eventId } = (await app.desk('/events', { json: fair })).body;
    const { openingId } = await createOpening(app, { title: 'Driver', questions: QUESTIONS });
    const apply = async (who, licence, fields) => {
      const person = { name: `Test ${who}`, email: `${who}@example.com` };
      const answers = JSON.stringify({ licence });
      return (await app.apply({ ...person, openingId, answers, ...fields })).body.applicationId;
    };
    const atFair = (time) => ({ eventId, capturedAt: `2027-03-02T${time}:00+05:30` });
    const atKiosk = (time) => ({ ...atFair(time), tabletId: 'tablet' });
    const mark = (id, status) =>
      app.desk('/applications', { method: 'PATCH', json: { ids: [id], status } });

    const ann = await apply('ann', 'yes', atKiosk('10:10'));
    await apply('ANN', 'yes', atFair('11:40'));
    const bob = await apply('bob', 'no', atKiosk('10:50'));
    const erased = await apply('cal', 'yes', atKiosk('10:55'));
    await apply('dan', 'no', { ...atKiosk('10:00'), capturedAt: '1970-01-01T00:00:00Z' });
    await apply('eve', 'yes');
    await app.desk('/follow-up/releases', { json: { applicationIds: [1, 2, 3, 4, 5] } });
    await app.runner.drain();
    app.clock.advance(HOUR);
    for (const id of [ann, bob, erased]) await mark(id, 'interview');
    await mark(ann, 'hired');
    await mark(bob, 'rejected');
    await app.desk(`/applications/${erased}`, { method: 'DELETE' });

    const { body } = await app.desk(`/report?event=${eventId}`);

    const event = { eventId, name: fair.name };
    expect(body).toMatchObject({
      applications: 4,
      people: 3,
      stages: { screened: 3, passed: 1, interviewed: 2, hired: 1 },
      sources: [
        { source: 'kiosk', event, people: 3 },
        { source: 'poster', event, people: 1 },
      ],
    });
    // Dan's clock was reset, so he counts in the hour of his arrival.
    expect(body.hours.items).toEqual([
      { startsAt: '2027-03-02T04:30:00.000Z', people: 2 },
      { startsAt: '2027-03-02T05:30:00.000Z', people: 1 },
      { startsAt: '2027-03-02T06:30:00.000Z', people: 1 },
    ]);
    // Ann waited from 10:10 until she passed at noon, and Bob from 10:50 until 13:00.
    expect(body.firstAnswer.people).toBe(2);
    expect(Math.floor((body.firstAnswer.medianSeconds * 1000) / MINUTE)).toBe(120);

    const behind = async (group) => {
      const { items } = (await app.desk(`/applications?event=${eventId}&group=${group}`)).body;
      return new Set(items.map(({ email }) => email.toLowerCase())).size;
    };
    const bars = [
      ...Object.entries(body.stages),
      ...body.sources.map(({ source, people }) => [source, people]),
      ...body.hours.items.map(({ startsAt, people }) => [startsAt, people]),
    ];
    for (const [group, people] of bars) expect(await behind(group), group).toBe(people);

    expect((await app.desk(`/report?opening=${openingId}`)).body).toMatchObject({
      people: 4,
      stages: { passed: 2 },
      firstAnswer: { people: 3 },
      hours: null,
    });
    expect((await app.desk('/report?to=2027-03-01')).body).toMatchObject({
      people: 0,
      firstAnswer: null,
    });
  });
});
