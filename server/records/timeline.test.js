import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { describeOnEachDatabase } from '../../tests/support/test-app.js';
import { unlessErased } from './locked.ts';

describeOnEachDatabase('a timeline', ({ startApp }) => {
  const arrivalsIn = ({ timeline }) => timeline.filter(({ type }) => type === 'received');

  test('tells when a record came, and from where', async () => {
    const app = await startApp();
    await app.apply();
    await app.apply({ tabletId: 'a-tablet', sequence: '1' });
    await app.contact();

    for (const [path, summary] of [
      ['/applications/1', 'Received from the site.'],
      ['/applications/2', 'Received from a kiosk.'],
      ['/messages/3', 'Received from the site.'],
    ]) {
      const { body } = await app.desk(path);
      expect(arrivalsIn(body)).toEqual([
        { at: body.receivedAt, type: 'received', summary, actor: null },
      ]);
    }
  });

  test('puts the arrival after what came ahead of it, and before what it caused', async () => {
    const app = await startApp();
    const key = randomUUID();
    const note = (summary) =>
      unlessErased(app.services, key, (locked) => locked.note('test', summary));
    await note('Ahead.');
    app.clock.advance(1_000);
    app.features.push({ on: { received: (locked) => locked.note('test', 'Caused.') } });
    await app.contact({}, { key });

    const { timeline } = (await app.desk('/messages/1')).body;
    expect(timeline.map(({ summary }) => summary)).toEqual([
      'Ahead.',
      'Received from the site.',
      'Caused.',
    ]);
  });

  test('has one arrival where an earlier release stored it', async () => {
    const app = await startApp();
    const { key } = (await app.apply()).body;
    await unlessErased(app.services, key, ({ note }) => note('received', 'As stored.'));

    expect(arrivalsIn((await app.desk('/applications/1')).body)).toMatchObject([
      { summary: 'As stored.' },
    ]);
  });
});
