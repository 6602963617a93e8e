import { once } from 'node:events';
import { get } from 'node:http';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { API_TOKEN } from '../../tests/support/api-client.js';
import { makeDocx, makePdf, sha256 } from '../../tests/support/documents.js';
import { describeOnEachDatabase } from '../../tests/support/test-app.js';
import { MAX_XLSX_ROWS } from '../contract/desk/export.ts';
import { batchesOf } from './batches.ts';
import { ScratchFile } from '../http/scratch-file.ts';
import { zipFile } from './zip.ts';

/** By RFC 4180, as objects keyed by heading. */
function parseCsv(bytes) {
  const records = [[]];
  const fields = new TextDecoder()
    .decode(bytes)
    .matchAll(/(?:"((?:[^"]|"")*)"|([^,\r"]*))(,|\r\n)/gy);
  for (const [, quoted, bare, end] of fields) {
    records.at(-1).push(quoted?.replaceAll('""', '"') ?? bare);
    if (end !== ',') records.push([]);
  }
  const [headings, ...rows] = records.slice(0, -1);
  return rows.map((row) => Object.fromEntries(headings.map((heading, at) => [heading, row[at]])));
}

function rowsOfWholeZip(bytes) {
  const { 'applications.csv': csv, ...cvs } = unzipSync(bytes);
  const rows = parseCsv(csv);
  expect(Object.entries(cvs).map(([path, cv]) => [path, sha256(cv)])).toEqual(
    rows.filter((row) => row['CV file']).map((row) => [row['CV file'], row['CV SHA-256']]),
  );
  return rows;
}

/** Applications with no CV, written straight to the database. */
async function addMany({ db }, count) {
  for (let from = 0; from < count; from += 1_000) {
    const keys = Array.from({ length: Math.min(1_000, count - from) }, (_, at) => `${from + at}`);
    const rows = await db
      .insertInto('submissions')
      .values(keys.map((key) => ({ key, kind: 'application', fingerprint: key })))
      .returning(['id', 'key'])
      .execute();
    const email = 'many@example.com';
    const fields = { name: 'Test', email, email_normalised: email, phone: '', reference: '' };
    const received_at = new Date().toISOString();
    const applications = rows.map((row) => ({ ...row, ...fields, received_at }));
    await db.insertInto('applications').values(applications).execute();
  }
}

describeOnEachDatabase('export', ({ startApp }) => {
  test('the CSV has what an import wants, and keeps accents and plus signs', async () => {
    const app = await startApp({}, { startsAt: '2026-03-31T09:00:00Z' });
    const cv = await makePdf();
    const { body: receipt } = await app.apply({
      name: 'Zoë van Test',
      phone: '2025550143',
      linkedin: 'linkedin.com/in/test',
      role: 'Baker, "nights"',
      callConsentText: 'I agree.',
      capturedAt: '2026-03-30T10:00:00+02:00',
      cv,
      cvName: 'Lebenslauf.pdf',
    });
    const { body: event } = await app.desk('/events', { json: { name: 'Fair', timeZone: 'UTC' } });
    await app.db.updateTable('applications').set({ event_id: event.eventId, rating: 4 }).execute();
    for (const text of ['Keen.', 'Starts in May.']) {
      const note = { key: text, submission_key: receipt.key, author: 'Staff', created_at: '' };
      await app.db
        .insertInto('notes')
        .values({ ...note, text })
        .execute();
    }

    const { headers, body } = await app.desk('/export/applications.csv');

    expect(headers.get('Content-Type')).toBe('text/csv; charset=utf-8');
    expect(headers.get('Content-Disposition')).toMatch(/^attachment.*applications-2026-03-31.csv/);
    expect(body.toString('hex', 0, 3)).toBe('efbbbf');
    expect(parseCsv(body)).toEqual([
      {
        Number: '1',
        Reference: expect.stringContaining(receipt.reference),
        Name: 'Zoë van Test',
        'Given name': 'Zoë',
        'Family name': 'van Test',
        Email: 'applicant@example.com',
        Phone: "'2025550143",
        'Phone (E.164)': "'+12025550143",
        LinkedIn: 'https://linkedin.com/in/test',
        Role: 'Baker, "nights"',
        Rating: '4',
        Event: 'Fair',
        Status: 'new',
        Notes: 'Staff: Keen.\nStaff: Starts in May.',
        'Captured at (UTC)': '2026-03-30T08:00:00.000Z',
        'Received at (UTC)': expect.stringMatching(/^2026-03-31T09:0/),
        'Call consent': 'yes',
        'Call consent at (UTC)': '2026-03-30T08:00:00.000Z',
        'Call consent wording': 'I agree.',
        'CV file': 'cvs/1-Zoë-van-Test.pdf',
        'CV original name': 'Lebenslauf.pdf',
        'CV SHA-256': sha256(cv),
        Opening: '',
        Outcome: '',
        Answers: '',
      },
    ]);
    const plain = await app.desk('/export/applications.csv?plainPhones=true');
    expect(parseCsv(plain.body)[0]['Phone (E.164)']).toBe('+12025550143');
  });

  test('a file for import has no apostrophes, and says what it is for', async () => {
    const app = await startApp();
    await app.apply({ phone: '+1 202 555 0143' });
    await app.desk('/applications/1/notes', { json: { text: 'Asks:\n- nights' } });
    const { headers, body } = await app.desk('/export/applications.csv?forImport=true');

    expect(headers.get('Content-Disposition')).toContain('applications-for-import-only-');
    expect(parseCsv(body)[0]).toMatchObject({
      Phone: '+1 202 555 0143',
      'Phone (E.164)': '+12025550143',
      Notes: expect.stringContaining('Asks:\n- nights'),
    });
  });

  test('formulas and markup stay text in every format', async () => {
    const app = await startApp();
    const name = '=SUM(1) @<b>x</b>';
    await app.apply({ name, role: '-2+3', phone: '+1 202 555 0143', cvName: '=1+1.pdf' });
    await app.contact({ message: '+1;=2\n@3' });

    const [row] = rowsOfWholeZip((await app.desk('/export/applications.zip')).body);
    expect(row).toMatchObject({ Name: `'${name}`, 'CV file': 'cvs/1-SUM-1-b-x-b.pdf' });
    expect(Object.values(row).filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
    const [message] = parseCsv((await app.desk('/export/messages.csv')).body);
    expect(message.Message).toBe("'+1;'=2\n'@3");

    const workbook = await app.desk('/export/applications.xlsx');
    expect(workbook.headers.get('Content-Type')).toContain('spreadsheetml.sheet');
    const parts = unzipSync(workbook.body);
    expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).not.toMatch(/<f[ >]/);
    const strings = strFromU8(parts['xl/sharedStrings.xml']);
    expect(strings).toContain('>=SUM(1) @&lt;b&gt;x&lt;/b&gt;<');
    expect(strings).toContain('>+12025550143<');
  });

  test("a zip follows the list's filters, and every row names its own file", async () => {
    const app = await startApp();
    await app.apply({ name: 'Test Twin', cv: await makePdf('One', { size: 2_500_000 }) });
    await app.apply({ name: 'Test Twin', cv: makeDocx(), cvName: 'really-docx.doc' });
    await app.apply({ name: '../試験\\太郎:' });
    await addMany(app, 1);
    const paths = async (query) =>
      rowsOfWholeZip((await app.desk(`/export/applications.zip?${query}`)).body).map(
        (row) => row['CV file'],
      );

    const twins = ['cvs/2-Test-Twin.docx', 'cvs/1-Test-Twin.pdf'];
    expect(await paths('')).toEqual(['', 'cvs/3-試験-太郎.pdf', ...twins]);
    expect(await paths('q=twin&status=new')).toEqual(twins);
    expect(await paths('status=hired')).toEqual([]);

    const { items } = (await app.desk('/audit')).body;
    expect(items.map(({ actor, summary }) => `${actor}: ${summary}`)).toEqual([
      'API token: Exported 0 applications as zip (status hired).',
      'API token: Exported 2 applications as zip (a search, status new).',
      'API token: Exported 4 applications as zip.',
    ]);
  });

  test('a CSV has every row once, where a workbook refuses and says why', async () => {
    const app = await startApp();
    await addMany(app, MAX_XLSX_ROWS + 1);

    const rows = parseCsv((await app.desk('/export/applications.csv')).body);
    expect(rows.map((row) => Number(row.Number))).toEqual(
      Array.from({ length: MAX_XLSX_ROWS + 1 }, (_, at) => MAX_XLSX_ROWS + 1 - at),
    );
    expect((await app.desk('/export/applications.xlsx')).body).toMatchObject({
      code: 'too-large',
      message: expect.stringContaining('5,001 applications'),
    });
  });

  test('an erasure during an export leaves a sound zip, without what had yet to be sent', async () => {
    const app = await startApp();
    for (const text of ['One', 'Two', 'Three']) await app.apply({ cv: await makePdf(text) });
    const parts = zipFile(app.services, batchesOf(app.services, 'application', {}), {});

    const sent = [(await parts.next()).value];
    for (const id of [3, 2]) await app.desk(`/applications/${id}`, { method: 'DELETE' });
    for await (const part of parts) sent.push(part);

    expect(rowsOfWholeZip(Buffer.concat(sent)).map((row) => row.Number)).toEqual(['3', '1']);
  });

  test('a client that goes away stops the work', async () => {
    const app = await startApp();
    await app.runner.stop(0);
    const cv = await makePdf('Large', { size: 5_000_000 });
    for (let count = 0; count < 8; count++) await app.apply({ cv });
    const append = vi.spyOn(ScratchFile.prototype, 'append').mockClear();
    const close = vi.spyOn(ScratchFile.prototype, 'close').mockClear();

    const headers = { Authorization: `Bearer ${API_TOKEN}` };
    const request = get(`${app.url}/api/desk/export/applications.zip`, { headers });
    const [response] = await once(request, 'response');
    response.destroy();

    await expect.poll(() => close.mock.calls.length).toBe(2);
    expect(append.mock.calls.length).toBeLessThan(8);
  });
});
