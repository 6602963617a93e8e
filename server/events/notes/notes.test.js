import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { openFair, tabletOf } from '../../../tests/events/fair.js';
import { countRows, describeOnEachDatabase } from '../../../tests/support/test-app.js';

async function held({ db }, key) {
  const notes = db.selectFrom('notes').select(['author', 'text', 'rating']);
  const application = db.selectFrom('applications').select('rating').where('key', '=', key);
  return {
    notes: await notes.where('submission_key', '=', key).execute(),
    rating: (await application.executeTakeFirst())?.rating,
  };
}

describeOnEachDatabase("a recruiter's note", ({ startApp }) => {
  test('finds its application before it, after it, or at the same moment', async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    const note = (key) => tablet.note(key, { rating: 4, text: 'Keen.' });
    const orders = [
      (key) => note(key).then(() => tablet.apply({}, key)),
      (key) => tablet.apply({}, key).then(() => note(key)),
      (key) => Promise.all([tablet.apply({}, key), note(key), note(key)]),
    ];
    for (const send of orders) {
      const key = randomUUID();
      await send(key);
      expect(await held(app, key)).toEqual({
        notes: [{ author: 'Test Tablet', text: 'Keen.', rating: 4 }],
        rating: 4,
      });
    }
    expect((await app.desk('/unmatched')).body.items).toEqual([]);
  });

  test('the highest revision stands, and an empty one clears it', async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    const [key, noteKey] = [randomUUID(), randomUUID()];
    await tablet.apply({}, key);

    await tablet.note(key, { revision: 1, rating: 2 });
    const third = await tablet.note(key, { revision: 3, rating: 5, text: 'Third.' }, noteKey);
    expect(third).toMatchObject({ status: 201, body: { key: noteKey } });
    expect((await tablet.note(key, { revision: 2, rating: 1 })).status).toBe(200);
    expect(await held(app, key)).toMatchObject({ notes: [{ text: 'Third.' }], rating: 5 });

    await tablet.note(key, { revision: 4, rating: null, text: ' ' });
    expect(await held(app, key)).toEqual({ notes: [], rating: null });
  });

  test('does not overwrite a rating that was given in the desk', async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    const { key } = (await tablet.apply()).body;
    await app.db.updateTable('applications').set({ rating: 3 }).execute();
    await tablet.note(key, { rating: 5 });

    expect(await held(app, key)).toMatchObject({ notes: [{ rating: 5 }], rating: 3 });
  });

  test('from a tablet that never paired, it is asked for again until it can be placed', async () => {
    const app = await startApp();
    const tablet = tabletOf(app);
    const key = randomUUID();

    expect((await tablet.note(key)).body.code).toBe('conflict');
    await tablet.apply({}, key);
    expect((await tablet.note(key)).status).toBe(201);
    expect((await held(app, key)).notes).toMatchObject([{ author: 'Unpaired tablet' }]);
  });

  test('cannot be written by someone who has only read a key', async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    const stranger = tabletOf(app);
    const keys = [(await tablet.apply()).body.key, (await app.apply()).body.key, randomUUID()];

    for (const key of keys) {
      expect((await stranger.note(key)).status).toBe(409);
      expect((await stranger.note(key, { tabletId: undefined })).status).toBe(401);
      expect((await stranger.note(key, { tabletId: tablet.tabletId })).status).toBe(401);
    }
    expect(await countRows(app.db, 'notes')).toBe(0);
  });

  test('a wrong one is refused with its cause', async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    const { key } = (await tablet.contact()).body;

    expect((await tablet.note(key)).body.message).toMatch(/not a message/);
    expect((await tablet.note(randomUUID(), { rating: 6 })).body.message).toMatch(/1 to 5/);
  });

  test('goes with its erased application, and a late one stores nothing', async () => {
    const app = await startApp();
    const { tablet } = await openFair(app);
    const { key, applicationId } = (await tablet.apply()).body;
    await tablet.note(key);
    await app.desk(`/applications/${applicationId}`, { method: 'DELETE' });

    expect((await tablet.note(key, { revision: 2 })).status).toBe(200);
    expect(await countRows(app.db, 'notes')).toBe(0);
    expect(await countRows(app.db, 'note_revisions')).toBe(0);
  });
});
