import { strFromU8, unzipSync } from 'fflate';
import { makeDocx, makePdf, sha256 } from '../support/documents.js';
import { expect, expectNoAxeViolation, test } from '../support/fixtures.js';
import { OWNER } from './accounts.js';
import {
  choose,
  downloadFrom,
  openSetting,
  panel,
  previewHasInk,
  rowLink,
  rowsOf,
  section,
} from './screen.js';
import { signInAsOwner } from './sign-in.js';

/** Enough for a table with no comma, quote or line break in a cell. */
function readCsv(bytes) {
  const [headings, ...lines] = strFromU8(bytes)
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  return lines.map((cells) => Object.fromEntries(headings.map((name, at) => [name, cells[at]])));
}

test('an owner goes from the first-run link to a zip whose every row names its CV', async ({
  page,
  server,
}) => {
  await page.goto('/desk');
  await expect(page.getByRole('heading', { name: 'This desk has no owner yet' })).toBeVisible();
  await signInAsOwner(page, server);
  expect(page.url()).not.toContain('#');
  await expect(page.getByText('No applications yet')).toBeVisible();
  await expectNoAxeViolation(page);

  const applicants = [
    { name: 'Test Müller', email: 'one@example.com', cv: await makePdf('Forklift licence') },
    {
      name: 'Test Two',
      email: 'two@example.com',
      cv: makeDocx('Night porter'),
      cvName: 'Résumé.docx',
    },
    { name: 'Test Again', email: 'ONE@example.com', cv: await makePdf('Crane licence') },
  ];
  for (const applicant of applicants) await server.apply(applicant);

  await test.step('arrivals show without a reload, with one email’s together', async () => {
    await expect(rowsOf(page)).toHaveText([
      /Test Again.*2 applications/,
      /Test Müller/,
      /Test Two/,
    ]);
    await expect(section(page, 'Applications')).toHaveText(/3 new/);
  });

  await test.step('a PDF is previewed, and a Word file shown as text and downloaded', async () => {
    await rowLink(page, 'Test Müller').click();
    await expect.poll(() => previewHasInk(page)).toBe(true);
    await expect(panel(page, 'CV')).toContainText('Its text was read');
    await expect(
      page.getByRole('navigation', { name: 'From the same address' }).getByRole('link'),
    ).toHaveCount(2);
    await expectNoAxeViolation(page);

    await rowLink(page, 'Test Two').click();
    await expect(panel(page, 'CV').getByText('Night porter')).toBeVisible();
    const file = await downloadFrom(page, () =>
      page.getByRole('link', { name: 'Download' }).click(),
    );
    expect([file.name, sha256(file.bytes)]).toEqual(['Résumé.docx', sha256(applicants[1].cv)]);
  });

  await test.step('an export follows the search', async () => {
    await page.getByRole('searchbox').fill('forklift');
    await expect(rowsOf(page)).toHaveText([/Test Müller/]);
    const { bytes } = await downloadFrom(page, () =>
      choose(page, 'Export', /^CSV\s*For a spreadsheet/),
    );
    expect(readCsv(bytes).map(({ Name }) => Name)).toEqual(['Test Müller']);
    await page.getByRole('button', { name: 'Clear filters' }).click();
    await expect(page.getByRole('searchbox')).toHaveValue('');
    await expect(rowsOf(page)).toHaveCount(3);
  });

  await test.step('every row of the zip names a file in it with the right hash', async () => {
    const { bytes } = await downloadFrom(page, () => choose(page, 'Export', 'Zip with CVs'));
    const files = unzipSync(bytes);
    const hashes = readCsv(files['applications.csv']).map((row) => [
      row.Name,
      sha256(files[row['CV file']]),
      row['CV SHA-256'],
    ]);
    expect(hashes).toEqual(
      applicants.toReversed().map(({ name, cv }) => [name, sha256(cv), sha256(cv)]),
    );
    expect(Object.keys(files)).toHaveLength(applicants.length + 1);
  });

  await test.step('people get their data and are erased, and it is all on record', async () => {
    const theirs = await downloadFrom(page, () =>
      page.getByRole('button', { name: 'Answer an access request' }).click(),
    );
    expect(strFromU8(unzipSync(theirs.bytes)['index.html'])).toContain('Night porter');
    await choose(page, 'Erase', 'Erase this application');
    await expectNoAxeViolation(page);
    await page.getByRole('button', { name: 'Erase for good' }).click();
    await expect(rowsOf(page)).toHaveCount(2);

    await server.contact({ email: 'one@example.com' });
    await openSetting(page, 'Data');
    await page.getByLabel('The address that they used').fill('One@Example.com');
    await page.getByRole('button', { name: 'Download their data' }).click();
    await expect(page.getByRole('dialog')).toContainText('several names');
    const { bytes } = await downloadFrom(page, () =>
      page.getByRole('button', { name: 'Download all of it' }).click(),
    );
    expect(JSON.parse(strFromU8(unzipSync(bytes)['data.json'])).records).toHaveLength(3);
    await page.getByLabel('Their email').fill('One@Example.com');
    await page.getByRole('button', { name: 'Erase…' }).click();
    await expect(page.getByRole('dialog')).toContainText('2 applications and 1 message');
    await page.getByRole('button', { name: 'Erase for good' }).click();

    const record = panel(page, 'Audit record').getByRole('listitem');
    await expect(record).toHaveText([
      /Erasure$/,
      /access request/,
      /Erasure$/,
      /access request/,
      /Export$/,
      /Export$/,
    ]);
    await expect(record.filter({ hasText: OWNER.name })).toHaveCount(6);
    await page.getByLabel('What to show').selectOption('CVs viewed and downloaded');
    await expect(record).toHaveText([/^Downloaded the CV of application 2/, /^Viewed the CV/]);
    expect([...(await server.applications()), ...(await server.messages())]).toEqual([]);
    await expectNoAxeViolation(page);
  });
});
