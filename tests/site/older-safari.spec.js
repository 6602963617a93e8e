import { previewHasInk, rowsOf } from '../desk/screen.js';
import { signInAsOwner } from '../desk/sign-in.js';
import { expect, test } from '../support/fixtures.js';

test.use({ serviceWorkers: 'block' });

/** Takes away what pdf.js calls and Safari 16.0 lacks, in the page and in the worker alike. */
const AS_IN_SAFARI_16 = `
for (const [owner, names] of [
  [ArrayBuffer.prototype, 'transfer transferToFixedLength'],
  [Object.getPrototypeOf(Object.getPrototypeOf([].keys())), 'some find map filter toArray'],
  [Uint8Array, 'fromBase64'],
  [Uint8Array.prototype, 'toBase64 toHex'],
  [Promise, 'withResolvers try'],
  [URL, 'parse canParse'],
  [AbortSignal, 'any'],
  [Math, 'sumPrecise'],
  [Map.prototype, 'getOrInsert getOrInsertComputed'],
  [globalThis, 'Iterator DecompressionStream OffscreenCanvas ImageDecoder Float16Array'],
]) for (const name of names.split(' ')) delete owner[name];
`;

test('the desk draws the text of a PDF with only what Safari 16 has', async ({ page, server }) => {
  let loads = 0;
  await page.route(/\/assets\/pdfjs-/, async (route) => {
    const response = await route.fetch();
    loads += 1;
    await route.fulfill({ response, body: AS_IN_SAFARI_16 + (await response.text()) });
  });
  await server.apply();
  await signInAsOwner(page, server);
  await rowsOf(page).getByRole('link').click();
  await expect.poll(() => previewHasInk(page)).toBe(true);
  expect(loads, 'once for the page and once for the worker').toBe(2);
});
