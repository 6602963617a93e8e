import { PDFDocument } from 'pdf-lib';
import { expect, test } from './fixtures.js';
import { inspectScreen } from './inspect-screen.js';
import { applicant, beginApplication, button, startKiosk, submit } from './steps.js';

/** Blocked until `window.isAllowed`, and then pure noise, which no JPEG can compress. */
function installWorstCamera() {
  navigator.mediaDevices.getUserMedia = async () => {
    if (!window.isAllowed) throw new DOMException('Blocked.', 'NotAllowedError');
    const noise = new ImageData(1920, 2560);
    for (let at = 0; at < noise.data.length; at += 65_536) {
      crypto.getRandomValues(noise.data.subarray(at, at + 65_536));
    }
    const canvas = Object.assign(document.createElement('canvas'), { width: 1920, height: 2560 });
    const stream = canvas.captureStream();
    canvas.getContext('2d').putImageData(noise, 0, 0);
    return stream;
  };
}

test('a blocked camera costs the visitor nothing, and the grainiest one still fits 2.5 MB', async ({
  page,
  server,
}) => {
  await page.addInitScript(installWorstCamera);
  await startKiosk(page);
  await beginApplication(page, applicant('One'));
  await button(page, 'Photograph a paper CV').click();
  await expect(page.getByText('The camera is blocked for this app.')).toBeVisible();
  await inspectScreen(page, 'camera-blocked');
  await button(page, 'Back to the form').click();

  await page.evaluate(() => (window.isAllowed = true));
  await button(page, 'Photograph a paper CV').click();
  await button(page, 'Take photo').click();
  await button(page, 'Remove').click();
  await button(page, 'Take photo').click();
  await button(page, 'Use this page').click();
  await button(page, 'Review the photos').click();
  for (const number of [2, 3]) {
    await button(page, 'Add a page').click();
    await button(page, 'Take photo').click();
    await expect(button(page, `Page ${number}`)).toBeVisible();
  }
  await button(page, 'Back to the form').click();
  await submit(page);

  await expect.poll(() => server.applications()).toMatchObject([applicant('One')]);
  const [{ applicationId }] = await server.applications();
  const pdf = await server.cvOf(applicationId);
  expect(pdf.length).toBeGreaterThan(1_000_000);
  expect(pdf.length).toBeLessThan(2_500_000);
  expect((await PDFDocument.load(pdf)).getPageCount()).toBe(3);
});
