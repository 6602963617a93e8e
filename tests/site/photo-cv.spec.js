import { createCanvas } from '@napi-rs/canvas';
import {
  button,
  cachedPaths,
  expect,
  fillDetails,
  inStore,
  lockAsKiosk,
  openForm,
  savedHeading,
  test,
  untilCached,
  withoutBackgroundSync,
} from '../offline/visitor.js';
import { makePdf } from '../support/documents.js';
import { expectNoAxeViolation } from '../support/fixtures.js';
import { choosePhotos, photo, shapesOf } from './photos.js';

test.use({ viewport: { width: 390, height: 800 } });

/** An EXIF segment that holds orientation 6: turn a quarter clockwise. */
const TURNED = Buffer.from(
  'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
  'hex',
);

/** Posts what the manifest asks a Share sheet to post. */
async function share(page, target, files) {
  await page.evaluate(({ action, method, enctype, params }) => {
    const form = Object.assign(document.createElement('form'), { action, method, enctype });
    const input = { type: 'file', name: params.files[0].name, multiple: true, id: 'shared' };
    form.append(Object.assign(document.createElement('input'), input));
    document.body.append(form);
  }, target);
  await page.locator('#shared').setInputFiles(files);
  const loaded = page.waitForEvent('load');
  await page.locator('#shared').evaluate((input) => input.form.submit());
  await loaded;
}

test('photos and shared files become the CV, offline, and nothing is sent unasked', async ({
  page,
  context,
  server,
  network,
}) => {
  await withoutBackgroundSync(context);
  const target = (await (await page.request.get('/manifest.webmanifest')).json()).share_target;
  const document = { name: 'mine.pdf', mimeType: 'application/pdf', buffer: await makePdf('A CV') };
  const noWorker = await page.request.post(target.action, { multipart: { cv: document } });
  await openForm(page, noWorker.url());
  await expect(page.getByText('did not come through')).toBeVisible();
  await untilCached(page);
  for (const chunk of ['photos-to-pdf', 'encode-page', 'make-pdf']) {
    await expect.poll(() => cachedPaths(page)).toContainEqual(expect.stringContaining(chunk));
  }
  network.goOffline();

  await share(page, target, [{ ...document, buffer: Buffer.from('Not a PDF') }]);
  await expect(page.getByText('its content is not a PDF')).toBeVisible();
  await share(page, target, [document]);
  await expect(page.getByText('mine.pdf')).toBeVisible();
  await expect(page.getByText('Nothing is sent until you submit')).toBeVisible();
  await expect(page).toHaveURL('/find-work');
  expect(await inStore(page, 'entries', 'count')).toBe(0);

  const broken = { name: 'broken.heic', mimeType: 'image/heic', buffer: Buffer.from('No picture') };
  await choosePhotos(page, 'Use photos instead', [broken]);
  await expect(
    page.getByText(/cannot open the picture “broken.heic”.*still attached/),
  ).toBeVisible();
  await share(page, target, [photo(3000, 1500, TURNED), photo(300, 300)]);
  await expect(page.getByRole('img', { name: 'Page 2' })).toBeVisible();
  await choosePhotos(page, 'Add a page', [
    {
      name: 'clear.png',
      mimeType: 'image/png',
      buffer: createCanvas(800, 200).toBuffer('image/png'),
    },
  ]);
  const paper = await page.getByRole('img', { name: 'Page 3' }).evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(1, 1).getContext('2d');
    pen.drawImage(image, 0, 0);
    return [...pen.getImageData(0, 0, 1, 1).data];
  });
  expect(paper).toEqual([255, 255, 255, 255]);
  await expectNoAxeViolation(page);
  await fillDetails(page);
  await button(page, 'Remove page 2').click();
  await button(page, 'Start Chat').click();
  await expect(savedHeading(page)).toBeVisible();
  const drafts = async () =>
    (await inStore(page, 'device', 'getAllKeys')).filter((name) => name.startsWith('draft:'));
  await expect.poll(drafts).toEqual([]);

  network.restore();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect.poll(() => server.applications()).toHaveLength(1);
  const [{ applicationId }] = await server.applications();
  expect(await shapesOf(await server.cvOf(applicationId))).toEqual([0.5, 4]);

  await lockAsKiosk(page);
  await page.goto('/find-work/any-opening', { waitUntil: 'commit' });
  await expect(page).toHaveURL('/kiosk');
  await share(page, target, [document]);
  await expect(page).toHaveURL('/kiosk');
  expect(await drafts()).toEqual([]);
});
