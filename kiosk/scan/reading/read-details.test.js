import { expect, test } from 'vitest';
import { blankPicture } from '../picture/picture.ts';
import { readDetails } from './read-details.ts';
import { capitalise, respell, spotName } from './read-name.ts';
import { spotPhone } from './spot.ts';
import { tidyEmail, tidyLinkedin, tidyPhone } from './tidy.ts';

function wordsOf(text) {
  return [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => {
    const [from, to] = [index / text.length, (index + word.length) / text.length];
    return { text: word, confidence: 0.9, from, to };
  });
}

/**
 * Reads a page whose rows are what Tesseract sees, or that and then what Paddle sees of the detail.
 * The first row is in larger print. The engines tell the rows by which was cut out last.
 */
async function read(rows, { pixelsHigh = 24 } = {}) {
  let current = [];
  const lines = rows.map((row, index) => ({
    left: 0,
    right: 100,
    middle: index * 20,
    height: index === 0 ? 24 : 16,
    locate: (across, down) => ((current = [row].flat()), { x: across, y: down * pixelsHigh }),
  }));
  const engines = {
    tesseract: () => wordsOf(current[0]),
    paddle: async () => wordsOf(current.at(-1)),
  };
  const details = await readDetails(blankPicture(4, 4), lines, engines);
  const shown = ([name, { text, cutOut }]) => [name, cutOut ? `${text}?` : text];
  return Object.fromEntries(Object.entries(details).map(shown));
}

const NAME = 'Ada Testperson';
const EMAIL = 'ada.testperson@example.com';
const PHONE = '+1 202 555 0143';

test('details on which the engines agree are not marked, and a title is no name', async () => {
  const rows = ['Curriculum Vitae', 'ADA TESTPERSON', EMAIL, PHONE, 'linkedin.com/in/ada-', 'test'];
  expect(await read(rows)).toEqual({
    name: NAME,
    email: EMAIL,
    phone: PHONE,
    linkedin: 'linkedin.com/in/ada-test',
  });
});

test.each([
  ['the engines differ', [['ada testperson@example com', EMAIL]], EMAIL],
  ['l and 1 could be confused', ['testperson1@example.com'], 'testperson1@example.com'],
  ['it has nothing of the name', ['office@example.com'], 'office@example.com'],
  ['it goes on below', ['ada@example.co', '.uk'], 'ada@example.co'],
  ['it begins above', ['ada.', 'testperson@example.com'], 'testperson@example.com'],
  ['its ending is odd', ['ada@example.corn'], 'ada@example.corn'],
])('an email is marked when %s', async (_, rows, email) => {
  expect((await read([NAME, ...rows])).email).toBe(`${email}?`);
});

test('small print is marked even where the engines agree', async () => {
  const details = await read([NAME, EMAIL, PHONE], { pixelsHigh: 12 });
  expect(details).toMatchObject({ email: `${EMAIL}?`, phone: `${PHONE}?` });
});

test.each([
  ['the engines differ', [['+1 202 555 0148', PHONE]]],
  ['its start may be lost', [['0171 - 234 567 890', '234567890']]],
  ['a postcode may have joined it', ['20001 202-555-0143']],
  ['it stands far down the page', [...Array(16).fill('Some words here'), PHONE]],
])('a phone is marked when %s', async (_, rows) => {
  expect((await read([NAME, ...rows])).phone).toMatch(/\d\?$/);
});

test.each(['References', 'RÉFÉRENCES', 'Referenzen', 'Referee: Dr Other Person'])(
  'what follows "%s" is not the applicant’s',
  async (heading) => {
    expect(await read([NAME, heading, 'other@example.com', PHONE])).toEqual({ name: NAME });
  },
);

test.each(['01/2020 03/2022', '12.03.1998', 'Fax: 030 23125070', '120,000'])(
  '"%s" is no phone',
  (text) => expect(spotPhone(wordsOf(text))).toBeUndefined(),
);

test.each([
  [tidyEmail, 'Mail:ada2oo2 @ example .0rg,', 'ada2002@example.org'],
  [tidyEmail, '1.person@example.com', 'l.person@example.com'],
  [tidyEmail, 'ada@example', undefined],
  [tidyPhone, 'Tel:(202) sss-0i43', '(202) 555-0143'],
  [tidyLinkedin, 'www.linkcdin.com/n/Ada-Test/', 'linkedin.com/in/ada-test'],
  [capitalise, "O'TEST-PÉRSON", "O'Test-Pérson"],
  [capitalise, 'McTest', 'McTest'],
  [capitalise, 'van', 'van'],
])('misreading %# is mended', (mend, reading, mended) => expect(mend(reading)).toBe(mended));

test('a name takes its letters from the addresses, and keeps its accents', () => {
  expect(respell('Tëstpersom', ['adatestperson'])).toBe('Tëstperson');
  expect(respell('Other', ['adatestperson'])).toBe('Other');
});

const line = (text, left, right, middle, height) => ({
  words: wordsOf(text),
  left,
  right,
  middle,
  height,
});

test.each([
  [
    'side by side',
    [line('TESTPERSON', 110, 300, 60, 20), line('ADA', 50, 115, 61, 19)],
    'ADA TESTPERSON',
  ],
  [
    'one above the other',
    [line('Ada', 50, 110, 90, 20), line('Testperson', 50, 220, 129, 28)],
    'Ada Testperson',
  ],
  [
    'above a job title',
    [line('Testperson', 50, 220, 90, 28), line('Driver', 50, 110, 125, 20)],
    'Testperson',
  ],
  [
    'far from another column',
    [line(NAME, 50, 220, 90, 28), line('Driver', 400, 500, 90, 26)],
    NAME,
  ],
])('a name is found whole when its words stand %s', (_, lines, name) => {
  expect(
    spotName(lines, '')
      .flatMap(({ words }) => words.map(({ text }) => text))
      .join(' '),
  ).toBe(name);
});
