import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { openFair, uploadByLink } from '../../tests/events/fair.js';
import { makePdf } from '../../tests/support/documents.js';
import { countRows, describeOnEachDatabase } from '../../tests/support/test-app.js';
import { referenceFor } from '../contract/reference.ts';

const pdf = await makePdf();

describeOnEachDatabase('a note and a CV whose application has not come', ({ startApp }) => {
  async function withUnmatched() {
    const app = await startApp();
    const { tablet } = await openFair(app);
    const key = randomUUID();
    const send = async () => {
      await tablet.note(key, { rating: 5 });
      await uploadByLink(app, tablet.linkFor(key), pdf);
    };
    await send();
    const erase = () => app.desk(`/unmatched/${key}`, { method: 'DELETE' });
    return { app, tablet, key, send, erase };
  }

  test('are listed, and stay erased, yet the application is still taken', async () => {
    const { app, tablet, key, send, erase } = await withUnmatched();
    const [item] = (await app.desk('/unmatched')).body.items;
    expect(item).toMatchObject({ reference: referenceFor(key), note: { rating: 5 } });
    expect((await app.desk(`/cvs/${item.cvs[0].cvId}`)).body).toEqual(pdf);

    expect((await erase()).status).toBe(204);
    await send();
    expect((await app.desk('/unmatched')).body.items).toEqual([]);
    expect((await app.desk('/audit')).body.items).toMatchObject([
      { action: 'erasure' },
      { summary: 'Downloaded file 1, a CV with no application.' },
    ]);

    expect((await tablet.applyWithCvToFollow(key)).status).toBe(201);
    await send();
    expect(await app.applications()).toMatchObject([{ cv: null }]);
    for (const table of ['notes', 'cvs', 'cv_chunks']) {
      expect(await countRows(app.db, table), table).toBe(0);
    }
  });

  test('cannot be erased from a stale list once the application is in', async () => {
    const { app, tablet, key, erase } = await withUnmatched();
    await tablet.applyWithCvToFollow(key);

    expect((await erase()).status).toBe(409);
    expect(await app.applications()).toMatchObject([{ cv: { size: pdf.length } }]);
  });
});
