import { PDFDocument, PDFName } from 'pdf-lib';
import { shipping } from '../offline/next-release.js';
import { expect, test as base } from './fixtures.js';
import { inspectScreen } from './inspect-screen.js';
import { holdUp, installPaperCamera, slowTheClock } from './paper-camera.js';
import { applicant, button, fillIn, openStaffPanel, rowOf, startKiosk } from './steps.js';
import { storedText, submit, waitForOfflineCache } from './steps.js';

const test = base.extend(shipping);

const photo = (name) => new URL(`cv-photos/${name}.jpg`, import.meta.url);
const READING = { timeout: 120_000 };
const READ = 'We have read your CV.';

test.describe.configure({ timeout: 400_000 });

async function startScanningKiosk(page) {
  for (const script of [installPaperCamera, slowTheClock])
    await page.context().addInitScript(script);
  await startKiosk(page, { withReader: true });
  await expect(button(page, 'Scan my CV')).toBeVisible(READING);
  await waitForOfflineCache(page);
}

async function aimAt(page, name) {
  await holdUp(page, photo(name));
  await button(page, 'Scan my CV').click();
}

/** The width over the height of the picture in a PDF of one page. */
async function pictureRatio(bytes) {
  const pdf = await PDFDocument.load(bytes);
  expect(pdf.getPageCount()).toBe(1);
  const [[, { dict }]] = pdf.context
    .enumerateIndirectObjects()
    .filter(([, object]) => object.dict?.has?.(PDFName.of('Width')));
  return dict.get(PDFName.of('Width')).asNumber() / dict.get(PDFName.of('Height')).asNumber();
}

test('with no network, a paper CV fills the form in, and what is in doubt must be confirmed', async ({
  page,
  network,
  server,
  ship,
}) => {
  await startScanningKiosk(page);
  // The reader outlasts an update of the app.
  await ship(2, page);
  await expect(page.locator('html')).toHaveAttribute('data-release', '2', READING);
  network.goOffline();
  await page.reload();
  await inspectScreen(page, 'scan-attract');

  // This one lies on its side, and its email is hard to read.
  await aimAt(page, 'cv06-titled');
  await expect(page.getByText('Hold still', { exact: true })).toBeVisible(READING);
  await inspectScreen(page, 'scan-aiming');
  await button(page, 'Take photo').click();
  await page.getByLabel('Name').fill('Pepe Peñalver');
  await expect(page.getByText(READ)).toBeVisible(READING);
  await expect(page.getByLabel('Name')).toHaveValue('Pepe Peñalver');
  await button(page, 'Submit application').click();
  await expect(page.getByText('Confirm the address, or correct it above.')).toBeVisible();
  await inspectScreen(page, 'scan-doubt');
  await page.getByLabel('Yes, this address is right').check();
  await expect.poll(() => page.workers(), READING).toEqual([]);
  await button(page, 'Review the photos').click();
  await inspectScreen(page, 'scan-page');
  await button(page, 'Use this page').click();
  await submit(page);
  await button(page, 'Next applicant').click();

  network.restore();
  await page.reload();
  await expect
    .poll(() => server.applications())
    .toMatchObject([
      {
        name: 'Pepe Peñalver',
        email: 'j.penalver@example.net',
        phone: expect.stringMatching(/^\+44 ?\(0\)7700 ?900 ?544$/),
        linkedin: expect.stringContaining('linkedin.com/in/jose-penalver-example'),
      },
    ]);
  const [{ applicationId }] = await server.applications();
  expect(await pictureRatio(await server.cvOf(applicationId))).toBeCloseTo(210 / 297, 1);

  await test.step('a release whose new reader cannot be fetched falls back, and says so', async () => {
    await ship(3, page, (text) => text.replace(/(?<=\/reader\/alphabet-)\w+/, 'missing'));
    await expect(page.locator('html')).toHaveAttribute('data-release', '3', READING);
    await openStaffPanel(page);
    await expect(rowOf(page, 'Readiness', 'CV reader')).toContainText('could not be fetched');
    await button(page, 'Back to kiosk').click();
    await expect(button(page, 'Apply now')).toBeVisible();
    await expect(button(page, 'Scan my CV')).toBeHidden();
  });
});

test('a referee is passed over, a misread email is marked, and a visit leaves nothing', async ({
  page,
}) => {
  await startScanningKiosk(page);
  await aimAt(page, 'cv14-referee');
  await button(page, 'Take photo').click();
  await expect(page.getByText(READ)).toBeVisible(READING);
  await expect(page.getByLabel('Name')).toHaveValue('Mateo Villalobregas');
  await expect(page.getByLabel('Email')).toHaveValue('mateo_villalobregas@mail.example.com');
  await expect(page.getByLabel('Phone')).toHaveValue('617-555-0162');
  await button(page, 'Cancel').click();

  await aimAt(page, 'cv10-stacked');
  await button(page, 'Take photo').click();
  await expect(page.getByText(READ)).toBeVisible(READING);
  await expect(page.getByLabel('Name')).toHaveValue('Haruto Minamizaki');
  await button(page, 'Submit application').click();
  await expect(page.getByLabel('Yes, this address is right')).toBeFocused();
  await inspectScreen(page, 'scan-email');
  await page.getByLabel('Yes, this address is right').check();
  await button(page, 'Submit application').click();
  await expect(page.getByText('Confirm the number, or correct it above.')).toBeVisible();
  await page.getByLabel('Yes, this number is right').check();
  await expect(page.getByText('Confirm the number, or correct it above.')).toBeHidden();
  await button(page, 'Cancel').click();

  await aimAt(page, 'cv14-referee');
  await button(page, 'Take photo').click();
  await button(page, 'Cancel').click();
  await expect.poll(() => page.workers()).toEqual([]);
  expect(await storedText(page)).not.toMatch(/Mateo|Haruto|died/i);
});

test('a reader that fails or takes the page down costs no application, and staff are told', async ({
  page,
  context,
  server,
}) => {
  await startScanningKiosk(page);
  await aimAt(page, 'cv14-referee');
  await expect.poll(() => page.workers()).toHaveLength(1);
  // What a crash would leave: the page gets no last word.
  const left = await page.evaluate(() => localStorage.getItem('hirebell-reader'));
  await page.close();
  const reopened = await context.newPage();
  await reopened.addInitScript((value) => localStorage.setItem('hirebell-reader', value), left);
  await reopened.goto('/kiosk');
  await expect(button(reopened, 'Apply now')).toBeVisible();
  await expect(button(reopened, 'Scan my CV')).toBeHidden();
  await openStaffPanel(reopened);
  const line = rowOf(reopened, 'Readiness', 'CV reader');
  await expect(line).toContainText('The app closed while it was reading');
  await inspectScreen(reopened, 'scan-stopped');
  await button(reopened, 'Test the reader').click();
  await expect(line).toContainText(/It read a test page in [\d.]+ seconds/, READING);
  await button(reopened, 'Back to kiosk').click();

  await reopened.evaluate(() => {
    const postMessage = Reflect.get(Worker.prototype, 'postMessage');
    // A missing photograph makes the real worker throw.
    Worker.prototype.postMessage = function (question) {
      postMessage.call(this, question.task === 'take' ? { ...question, input: null } : question);
    };
  });
  await aimAt(reopened, 'cv14-referee');
  await button(reopened, 'Take photo').click();
  await expect(reopened.getByText('We could not read your CV.')).toBeVisible(READING);
  await fillIn(reopened, applicant('One'));
  await submit(reopened);
  await expect
    .poll(() => server.applications())
    .toMatchObject([{ cv: { name: 'Photographed CV.pdf' } }]);
  await button(reopened, 'Next applicant').click();
  await expect(button(reopened, 'Scan my CV')).toBeHidden();
  await openStaffPanel(reopened);
  await expect(line).toContainText('Reading failed');
  await reopened.getByLabel('Visitors may scan a CV').uncheck();
  await expect(line).toContainText('It is turned off.');
});

test('nobody fetches the reader before a kiosk is started, and a portal’s page is not kept', async ({
  page,
  network,
}) => {
  const asked = [];
  network.fail(
    ({ response }) => response.writeHead(200, { 'Content-Type': 'text/html' }).end('Sign in'),
    ({ url }) => url.startsWith('/assets/reader/') && asked.push(url),
  );
  await page.goto('/kiosk');
  await waitForOfflineCache(page);
  await expect(button(page, 'Start kiosk')).toBeVisible();
  expect(asked).toEqual([]);

  await startKiosk(page, { withReader: true });
  await openStaffPanel(page);
  await expect(rowOf(page, 'Readiness', 'CV reader')).toContainText('could not be fetched');
  expect(await page.evaluate(async () => (await caches.open('hirebell-reader')).keys())).toEqual(
    [],
  );
});
