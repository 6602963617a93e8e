import { MAX_CV_BYTES } from '../../server/contract/limits.ts';
import { signInAsOwner } from '../desk/sign-in.js';
import { APPLICANT } from '../support/api-client.js';
import { makePdf, sha256 } from '../support/documents.js';
import { expect, test } from '../support/fixtures.js';
import { findNginx, startNginx } from '../support/nginx.js';

test("behind the manual's nginx, the app installs, takes the largest CV and signs staff in", async ({
  server,
  newDevice,
}) => {
  test.skip(!findNginx() && !process.env.CI, 'nginx is not installed.');
  const nginx = await startNginx([server.url], { isHttps: true });
  try {
    await server.stop();
    await server.start({ settings: { PUBLIC_URL: nginx.url, TRUST_PROXY: 'true' } });
    const device = newDevice({ args: ['--ignore-certificate-errors'] });
    const page = await device.open();
    const cv = await makePdf('Largest', { size: MAX_CV_BYTES });

    const response = await page.goto(`${nginx.url}/find-work`);
    expect(response.headers()['strict-transport-security']).toContain('max-age');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.getByLabel('Name').fill(APPLICANT.name);
    await page.getByLabel('Email').fill(APPLICANT.email);
    await page.getByLabel('Phone').fill(APPLICANT.phone);
    await page
      .getByLabel('Upload CV')
      .setInputFiles({ name: 'cv.pdf', mimeType: 'application/pdf', buffer: cv });
    await page.getByRole('button', { name: 'Start Chat' }).click();
    await expect(page.getByText('Thanks for submitting!')).toBeVisible({ timeout: 60_000 });
    expect(sha256(await server.cvOf(1))).toBe(sha256(cv));

    const output = () => server.output().slice(server.output().lastIndexOf('listening on'));
    await signInAsOwner(page, { output });
    await expect(page.getByRole('link', { name: APPLICANT.name })).toBeVisible();
    const cookies = await device.context.cookies();
    expect(new Set(cookies.map(({ secure }) => secure))).toEqual(new Set([true]));
  } finally {
    await nginx.dispose();
  }
});
