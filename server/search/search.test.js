import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCvCorpus } from '../../tests/support/cv-corpus.js';
import { makeDocx, makePdf, sha256 } from '../../tests/support/documents.js';
import { describeOnEachDatabase } from '../../tests/support/test-app.js';
import { addCv } from '../records/cvs.ts';

async function namesFound(app, query, list = 'applications') {
  const { status, body } = await app.desk(`/${list}?q=${encodeURIComponent(query)}`);
  expect(status, query).toBe(200);
  return body.items.map(({ name }) => name).toSorted();
}

/** Compared as a whole, so that a failure shows every query that went wrong. */
async function expectToFind(app, namesByQuery, list) {
  const found = {};
  for (const query of Object.keys(namesByQuery)) found[query] = await namesFound(app, query, list);
  expect(found).toEqual(namesByQuery);
}

const each = (queries, ...names) => Object.fromEntries(queries.map((query) => [query, names]));

const applyWithText = (app, name, text) =>
  app.apply({ name, cv: makeDocx(text), cvName: 'cv.docx' });

function addLateCv({ services }, submissionKey, text) {
  const bytes = makeDocx(text);
  const cv = { name: 'late.docx', format: 'docx', sha256: sha256(bytes), bytes };
  return services.store.transaction((trx) =>
    addCv(services, { trx, key: submissionKey }, 'kiosk-link', cv),
  );
}

describeOnEachDatabase('search', ({ startApp }) => {
  test('finds a name however it is spelled, and as it is typed, before any job has run', async () => {
    const app = await startApp();
    await app.runner.stop(0);
    const names = ['Test Müller', 'Łukasz Test-Weiß', "Test O'Brien", '試験 太郎', 'مُحَمَّد أحمد'];
    for (const name of names) await app.apply({ name });

    await expectToFind(app, {
      ...each(['muller', 'MÜLLER', 'Mu\u0308ller', 'mueller', 'ｍｕｌｌｅｒ'], names[0]),
      ...each(['mu', 'mül', 'test m', 'muller, test', '"test muller"'], names[0]),
      ...each(['lukasz', 'weiss', 'test-wei'], names[1]),
      ...each(['obrien', 'O’Brien', "o'bri", 'brien'], names[2]),
      ...each(['試験', '太郎', '試験太郎', '郎'], names[3]),
      ...each(['محمد', 'احمد'], names[4]),
      ...each(['uller', 'muller brien', '"muller test"', '郎太']),
    });
  });

  test('finds an email, a phone in any spelling, a role and a reference', async () => {
    const app = await startApp();
    const people = [
      { name: 'One', email: 'First.Last+jobs@Example.com', phone: '(202) 555-0143' },
      { name: 'Two', email: 'last@example.org', phone: '07700 900123', role: 'Night baker' },
      { name: 'Three', email: 'three@example.net', phone: '+44 (0)20 7946 0958' },
    ];
    const references = [];
    for (const person of people) references.push((await app.apply(person)).body.reference);
    const [reference] = references;
    const halves = [reference.slice(0, 4), reference.slice(4)];

    await expectToFind(app, {
      ...each(['first.last+jobs@example.com', 'first.last+jobs@exa', 'first.la'], 'One'),
      ...each(['<LAST@example.org>', '@example.org', 'example.org', 'baker'], 'Two'),
      ...each(['2025550143', '+1 202 555 0143', '1-202-555-0143', '202.555.0143'], 'One'),
      ...each(['0143', '555-0143', '202 55', 'one 555 0143', '٠١٤٣', '001 202 555 0143'], 'One'),
      ...each(['07700900123', '+44 7700 900123', '0044 7700 900123', '900123'], 'Two'),
      ...each(['+442079460958', '020 7946 0958', '+44 (0)20 7946 0958'], 'Three'),
      ...each([reference, reference.toLowerCase(), halves.join('-'), halves.join(' ')], 'One'),
      ...each(['last@example.com', '202 555 0144', 'two 0143']),
      'three@example.net': ['Three'],
    });
  });

  test('finds the words of a CV, and keeps C, C++ and C# apart', async () => {
    const app = await startApp();
    await applyWithText(app, 'Plain', 'Embedded C and Java. Raised net income. Learning machine.');
    await applyWithText(app, 'Plus', 'C++17, Node.js and JavaScript, for machine learning.');
    await applyWithText(app, 'Sharp', 'C# on ASP.NET, Kubernetes. Call +1 (303) 555-0177.');
    await applyWithText(
      app,
      'Scripts',
      '私は東京大学でPythonを学びました。 درست الهندسة في الجامعة',
    );
    await applyWithText(app, 'Capital', '京都と東北の大学');
    await app.runner.drain();

    await expectToFind(app, {
      ...each(['C', 'java', 'net'], 'Plain'),
      ...each(['C++', 'c++17', 'Node.js', 'nodejs', 'node', '"machine learning"'], 'Plus'),
      ...each(['C#', '.NET', 'asp.net', 'kuber*', '3035550177', 'sharp kubernetes'], 'Sharp'),
      ...each(['東京', '東京大学', 'python', 'هندسة', 'الجامعة'], 'Scripts'),
      ...each(['machine learning', 'java*'], 'Plain', 'Plus'),
      ...each(['kuber', 'F#', 'java kubernetes']),
      大学: ['Capital', 'Scripts'],
    });
  });

  test('takes no part of a name or an address for a skill', async () => {
    const app = await startApp();
    const apply = (name, email, text) => app.apply({ name, email, cv: makeDocx(text) });
    const sites = 'c.cruz@example.net, behance.net/cruz, www.example.ai';
    await apply('Gomez R. Cruz', 'c.cruz@post.example.it', `Developer, German C1. ${sites}`);
    await apply('Skilled', 'one@example.org', 'Developer: C, R, Go, AI, IT, VB.NET/SQL');
    await app.runner.drain();

    await expectToFind(app, {
      ...each(['.NET', 'C', 'R', 'AI', 'IT', 'vb.net'], 'Skilled'),
      ...each(['developer C', 'C developer', 'developer R', 'developer go'], 'Skilled'),
      ...each(['gomez c', 'g cruz', 'cruz r', '"gomez r. cruz"', 'developer cru'], 'Gomez R. Cruz'),
      ...each(['example.net', 'behance.net/cruz', 'example.it', 'c.cruz'], 'Gomez R. Cruz'),
      ...each(['developer c*', 'go'], 'Gomez R. Cruz', 'Skilled'),
    });
  });

  test('finds a word under a number, a sign, a hyphen or spaced letters', async () => {
    const app = await startApp();
    await applyWithText(app, 'Glued', 'HTML5, ISO9001, Excel™, ⻑野. 020 7946 0958 2019 - 2021');
    await applyWithText(app, 'Apart', 'ISO 9001, W E L D E R, pharma-\nceutical buyer');
    await app.runner.drain();

    await expectToFind(app, {
      ...each(['html', 'html5', 'excel', '長野', '020 7946 0958'], 'Glued'),
      ...each(['welder', '"pharmaceutical buyer"'], 'Apart'),
      ...each(['ISO 9001', 'iso9001', '"ISO 9001"'], 'Apart', 'Glued'),
      html4: [],
    });
  });

  test('finds no phrase that runs from one text into the next', async () => {
    const app = await startApp();
    await app.apply({ name: 'Apart', role: 'Night machine', cv: makeDocx('Learning to bake') });
    await app.runner.drain();

    await expectToFind(app, { '"machine learning"': [], '"night machine" learning': ['Apart'] });
  });

  test('finds by name whoever waits for a reading, and whoever had one that gave no text', async () => {
    const app = await startApp();
    await app.apply({ name: 'Damaged', cv: Buffer.from('%PDF-1.7\nand nothing more') });
    await app.runner.drain();
    await app.runner.stop(0);
    for (let count = 0; count < 12; count++) await app.apply({ name: 'Waiting' });

    const searches = await Promise.all([1, 2, 3].map(() => namesFound(app, 'waiting')));

    expect(searches.map(({ length }) => length)).toEqual([12, 12, 12]);
    expect(await namesFound(app, 'damaged')).toEqual(['Damaged']);
  });

  test('finds a message by its text, and only among messages', async () => {
    const app = await startApp();
    await app.contact({ name: 'Asker', message: 'Un café? Write to other@example.org.' });
    await app.contact({ name: 'Silent' });

    await expectToFind(app, each(['cafe', 'other@example.org', 'ask'], 'Asker'), 'messages');
    expect(await namesFound(app, 'cafe')).toEqual([]);
  });

  test('finds a CV that came before its application, after it, or as a further one', async () => {
    const app = await startApp();
    const key = randomUUID();
    await addLateCv(app, key, 'early');
    await app.runner.drain();
    await app.apply({ name: 'Late', cv: await makePdf('middle') }, { key });
    expect(await namesFound(app, 'early')).toEqual(['Late']);

    await addLateCv(app, key, 'further');
    const further = await app.db
      .selectFrom('cvs')
      .select('id')
      .orderBy('id', 'desc')
      .executeTakeFirst();
    await app.runner.drain();
    expect(await namesFound(app, 'early middle further')).toEqual(['Late']);

    await app.services.store.transaction(async (trx) => {
      await trx.deleteFrom('cvs').where('id', '=', further.id).execute();
      await app.services.emit({ trx, key }, 'changed');
    });
    await expectToFind(app, { further: [], middle: ['Late'] });
  });

  test('a CV that cannot be read is kept, and says so', async () => {
    const app = await startApp();
    const damaged = Buffer.from('%PDF-1.7\nand nothing more');
    for (const cv of [damaged, await makePdf(''), await makePdf('Legible')])
      await app.apply({ cv });
    await app.runner.drain();

    const textOf = async (id) => (await app.desk(`/applications/${id}/cv/text`)).body;
    expect(await textOf(1)).toMatchObject({
      state: 'unreadable',
      problem: expect.stringMatching(/damaged/),
    });
    expect((await textOf(2)).problem).toMatch(/scan/);
    expect(await textOf(3)).toEqual({
      state: 'read',
      text: 'Legible',
      problem: null,
      isRecognised: false,
    });
    expect(await app.cvOf(1)).toEqual(damaged);
  });

  test('an odd query finds nothing, and no text or query is an error', async () => {
    const app = await startApp({ RATE_LIMIT_PER_MINUTE: '0' });
    await app.apply();
    const odd = ['"', '""', '*', '+', '()', "'", '\\', '%', '_', '|', '~', '@', ':*', '!&', '😀'];
    const syntax = ['NEAR(a b)', 'x OR', 'NOT x', 'words:x', "x'; drop table--", '^x', 'x\0y'];
    await expectToFind(app, each([...odd, ...syntax, 'x'.repeat(300), 'ﷺ'.repeat(300)]));

    const unit = fc.oneof(
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
      fc.constantFrom(...odd, ...Array.from('ab 019.-#東ー\u0301')),
    );
    for (const text of fc.sample(fc.string({ unit, maxLength: 40 }), 300)) {
      expect((await app.contact({ message: `x ${text}` })).status, text).toBe(201);
      await namesFound(app, text, 'messages');
    }
  });

  test('a huge CV is indexed as far as the limit', { tags: 'slow' }, async () => {
    const app = await startApp();
    const kanji = (at) => String.fromCodePoint(0x4e00 + ((at * at + (at >> 7)) % 20_000));
    const text = Array.from({ length: 150_000 }, (_, at) => kanji(at)).join('');
    await applyWithText(app, 'Long', `opening ${'x'.repeat(5_000)} ${text} closing`);
    await app.runner.drain();

    await expectToFind(app, { opening: ['Long'], [text.slice(50, 54)]: ['Long'], closing: [] });
  });

  test.skipIf(!process.env.CV_CORPUS)('finds each real document by its phrase', async () => {
    const app = await startApp();
    const documents = readCvCorpus().filter(({ isAccepted }) => isAccepted);
    for (const { name, bytes } of documents) await app.apply({ name, cv: bytes, cvName: name });
    await app.runner.drain();

    const missed = [];
    for (const [at, { name, phrase }] of documents.entries()) {
      const { problem } = (await app.desk(`/applications/${at + 1}/cv/text`)).body;
      const finds = async (query) => (await namesFound(app, query)).includes(name);
      const isRight = phrase
        ? (await finds(phrase)) && (await finds(`"${phrase}"`))
        : /password/.test(problem);
      if (!isRight) missed.push(name);
    }
    expect(missed).toEqual([]);
  });
});
