import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { addRecognisedText } from '../../server/store/migrations/015-recognised-text.ts';
import { readText } from '../../server/search/read/read-text.ts';
import { makeDocx, makePdf } from '../support/documents.js';
import { makeEndlessPdf } from '../support/hostile-pdfs.js';
import { describeOnEachDatabase, startApp } from '../support/test-app.js';
import { makeScan, photograph } from './scans.js';

const SLOW = { tags: 'slow', timeout: 240_000 };
const ENGLISH = ['Certified forklift driver and welder', 'Five years of work with hydraulics'];

const textOf = async (app, id) => (await app.desk(`/applications/${id}/cv/text`)).body;
const totalFor = async (app, query) => (await app.desk(`/applications?q=${query}`)).body.total;

test('a photographed CV is found, and says that its text was recognised', SLOW, async () => {
  const app = await startApp();
  await app.apply({ cv: await makeScan('A typed letter', photograph(ENGLISH, 184)) });
  await app.runner.drain();

  expect(await textOf(app, 1)).toEqual({
    state: 'read',
    text: `A typed letter\n\n${ENGLISH.join('\n')}`,
    problem: null,
    isRecognised: true,
  });
  expect(await totalFor(app, 'forklift+letter')).toBe(1);
});

test.for([
  [87, 'Ausbildung und Berufserfahrung in der Qualitätsprüfung', 'Zuständig für die Großküche'],
  [-93, 'Cinco años de experiencia en el diseño y la logística', 'Formación para los compañeros'],
  [25, 'Compétences dans la pâtisserie et le contrôle du goût', 'Langues: français et anglais'],
])('a page turned by %i degrees is read in its own language', SLOW, async ([degrees, ...lines]) => {
  const bytes = await makeScan(photograph(lines, degrees));
  const { text } = await readText({ format: 'pdf', bytes }, { recognitionMs: 60_000 });
  expect(text).toBe(lines.join('\n'));
});

test('a scan is left waiting by the first reading, and a blank or typed page is not', async () => {
  const read = (bytes) => readText({ format: 'pdf', bytes });
  expect(await read(await makeScan('Letter', photograph(ENGLISH)))).toEqual({
    text: 'Letter',
    problem: 'waiting',
  });
  expect((await read(await makePdf(''))).problem).toBe('no-text');
  expect((await read(await makePdf('Short'))).problem).toBeNull();
});

test('an ordinary CV is read ahead of scans, large files and endless ones', SLOW, async () => {
  const app = await startApp();
  await app.apply({ cv: await makeEndlessPdf() });
  await app.apply({ cv: await makeScan(photograph(ENGLISH)) });
  await app.apply({ cv: await makePdf('Large', { size: 5_000_000 }) });
  await app.apply({ cv: await makePdf('Ordinary') });

  await expect.poll(() => totalFor(app, 'ordinary'), { timeout: 120_000 }).toBe(1);
  expect((await app.desk('/applications?q=ordinary')).body.unsearchedCvs).toBe(3);
  for (const id of [1, 2, 3]) await app.desk(`/applications/${id}`, { method: 'DELETE' });
  await app.runner.stop(0);
});

describeOnEachDatabase('an upgrade', ({ startApp }) => {
  test('reads and indexes again what is stored, and no feature hears of it', async () => {
    const app = await startApp({ RATE_LIMIT_PER_MINUTE: '0' });
    await app.apply({ cv: makeDocx('Welder') });
    for (let count = 0; count < 30; count++) await app.contact({ message: 'Parking?' });
    await app.runner.drain();
    const heard = [];
    app.services.features.push({
      on: new Proxy({}, { get: (_, name) => async () => heard.push(name) }),
    });

    await app.services.store.transaction(async (trx) => {
      await sql`update cv_texts set text = '', problem = 'no-text'`.execute(trx);
      await sql`delete from search_index`.execute(trx);
      await sql`drop index cv_texts_unread`.execute(trx);
      await sql`alter table cv_texts drop column is_recognised`.execute(trx);
      await addRecognisedText(trx);
    });
    await app.runner.drain();

    expect(await totalFor(app, 'welder')).toBe(1);
    expect((await app.desk('/messages?q=parking')).body.total).toBe(30);
    expect(heard).toEqual([]);
  });
});
