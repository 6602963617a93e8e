import { expect, test } from 'vitest';
import { makeDocx } from '../support/documents.js';
import { describeOnEachDatabase } from '../support/test-app.js';

const search = async (app, query, more = '', list = 'applications') =>
  (await app.desk(`/${list}?q=${encodeURIComponent(query)}${more}`)).body;

describeOnEachDatabase("a search's results", ({ startApp }) => {
  test('show the line that matched, in a CV, a note, the form or a message', async () => {
    const app = await startApp();
    const long = `${'filler '.repeat(60)}a certified <b>welder</b> ${'more '.repeat(60)}`;
    const cv = makeDocx(`JavaScript\nJava\nJava and Kotlin\nmachine\nlearning\n${long}`);
    await app.apply({ name: 'Test Müller', role: 'Night baker', cv });
    await app.contact({ message: 'Hello.\nIs there parking?' });
    await app.runner.drain();
    await app.desk('/applications/1/notes', { json: { text: 'Met at the stand.\nCan relocate.' } });
    const matchOf = async (...query) => (await search(app, ...query)).items[0].match;

    expect(await matchOf('java')).toEqual({ source: 'cv', line: 'Java' });
    expect((await matchOf('muller kotlin java')).line).toBe('Java and Kotlin');
    expect((await matchOf('"machine learning"')).line).toBe('machine learning');
    expect((await matchOf('welder')).line).toMatch(/^… filler a certified <b>welder<.{100,140}…$/);
    expect(await matchOf('relocate')).toEqual({ source: 'note', line: 'Can relocate.' });
    expect(await matchOf('baker')).toEqual({ source: 'form', line: 'Night baker' });
    expect((await matchOf('parking', '', 'messages')).line).toBe('Is there parking?');
    expect(await matchOf('muller')).toBeNull();
  });

  test('count the CVs that were not looked inside, within the other filters', async () => {
    const app = await startApp();
    await app.apply({ cv: Buffer.from('%PDF-1.7\nand nothing more') });
    await app.apply({ cv: makeDocx('Legible') });
    await app.runner.drain();
    expect(await search(app, 'nothing')).toMatchObject({ total: 0, unsearchedCvs: 1 });

    await app.runner.stop(0);
    await app.apply({ cv: makeDocx('Still waiting') });
    expect(await search(app, 'legible')).toMatchObject({ total: 1, unsearchedCvs: 2 });
    expect((await search(app, 'legible', '&status=rejected')).unsearchedCvs).toBe(0);
    expect(await search(app, '')).not.toHaveProperty('unsearchedCvs');
  });
});
