import { signInAsOwner } from '../desk/sign-in.js';
import { startMailServer } from '../follow-up/mail-server.js';
import { TABLET } from '../kiosk/fixtures.js';
import { button, createEvent, startKiosk, waitForOfflineCache } from '../kiosk/steps.js';
import { APPLICANT } from '../support/api-client.js';
import { expect, expectNoAxeViolation, FAILED_REQUEST, test as base } from '../support/fixtures.js';
import { changeIdentity, logoPng, LONG_NAME, PALE } from './samples.js';

const test = base.extend({
  mail: async ({}, use) => {
    const mail = await startMailServer();
    await use(mail);
    mail.close();
  },
  settings: ({ mail }, use) => use({ SMTP_URL: mail.url }),
});

const MARKUP = '<img src=x> & "/assets/none.js" $& {name}';
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>console.error('ran')</script><circle cx="4.5" cy="4.5" r="4" fill="teal"/></svg>`;

const pick = (page, name, mimeType, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType, buffer });

const brassOf = (page) =>
  page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--brass'));

/** Rejects unless the picture beside the name can be loaded. */
const loadLogo = (page) =>
  page
    .getByRole('banner')
    .locator('image')
    .evaluate(async (logo) => {
      await Object.assign(new Image(), { src: logo.getAttribute('href') }).decode();
      return logo.getAttribute('href');
    });

async function inspect(page) {
  await expect(page.locator('html')).not.toContainText('Hirebell');
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  for (const theme of ['dark', 'light']) {
    await page.evaluate((to) => (document.documentElement.dataset.mantineColorScheme = to), theme);
    // Half-way through its fade a button has one theme's text on the other's background.
    await page.waitForFunction(
      () => !document.getAnimations().some((one) => one instanceof CSSTransition),
    );
    await expectNoAxeViolation(page);
  }
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the owner’s name, logo and colour reach the site, an email, a poster and an offline tablet', async ({
  page,
  server,
  mail,
  newDevice,
  consoleErrors,
}) => {
  test.slow();
  consoleErrors.allow(FAILED_REQUEST);
  const { eventId, pairingCode } = await createEvent(server);
  const tablet = await newDevice(TABLET).open();
  await startKiosk(tablet, { origin: server.url, code: pairingCode });
  await waitForOfflineCache(tablet);

  await signInAsOwner(page, server);
  await page.goto('/desk/settings/identity');
  await page.getByLabel('Name', { exact: true }).fill(LONG_NAME);
  await pick(page, 'logo.png', 'image/png', logoPng());
  await page.getByLabel('Brand colour').fill(PALE.slice(1));
  await page.getByLabel('Legal name').fill('Example Logistics Ltd');
  await page.getByLabel('Imprint').fill(MARKUP);
  await page.getByRole('combobox', { name: 'Testimonial' }).selectOption('Hide');
  await page.getByRole('combobox', { name: '85% faster hiring' }).selectOption('Replace');
  const preview = page.getByRole('figure', { name: 'Preview' });
  await expect(preview.locator('image')).toHaveCount(2);
  await expect(preview).toContainText(LONG_NAME);
  await expect(preview.getByText('Apply now').last()).toHaveCSS(
    'background-color',
    'rgb(249, 197, 209)',
  );
  await button(page, 'Save identity').click();
  await expect(page.getByText('The figure is required.')).toBeVisible();
  await page.getByRole('textbox', { name: 'Figure', exact: true }).fill('12');
  await page.getByLabel('What it counts').fill('depots');
  await button(page, 'Save identity').click();
  await expect(page).toHaveTitle(`Identity · ${LONG_NAME} desk`);
  await inspect(page);

  await test.step('a tablet waits for its visitor, and then has it offline', async () => {
    await button(tablet, 'Apply now').click();
    await tablet.evaluate(() => dispatchEvent(new Event('online')));
    await expect
      .poll(
        () => tablet.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)),
        { timeout: 60_000 },
      )
      .toBe(true);
    await expect(tablet.getByRole('banner')).toContainText('Hirebell');
    await server.stop();
    await button(tablet, 'Cancel').click();
    await expect(tablet).toHaveTitle(`${LONG_NAME} kiosk`, { timeout: 30_000 });
    await expect(tablet.getByRole('banner')).toContainText(LONG_NAME);
    expect([await loadLogo(tablet), await brassOf(tablet)]).toEqual([
      expect.stringMatching(/^\/logos\//),
      PALE,
    ]);
    await inspect(tablet);
    await server.start();
  });

  await test.step('the poster, and then the event’s own employer', async () => {
    await page.goto(`/desk/events/${eventId}/poster`);
    await expect(page.getByRole('main')).toContainText(LONG_NAME);
    await expect(page.locator('html')).not.toContainText('Hirebell');
    await page.getByRole('link', { name: 'Spring Careers Fair' }).click();
    await page.getByRole('textbox', { name: 'Employer' }).fill('Example Freight');
    await pick(page, 'logo.svg', 'image/svg+xml', Buffer.from(SVG));
    await expect(page.getByAltText('The chosen logo')).toBeVisible();
    await button(page, 'Update the employer').click();
    await expect(page.getByText('Each tablet takes this up')).toBeVisible();
    await page.getByRole('link', { name: 'Poster' }).click();
    await expect(page.getByRole('main')).toContainText('Example Freight');

    await tablet.reload();
    await expect(tablet.getByRole('banner')).toContainText('Example Freight');
    await tablet.context().setOffline(true);
    await tablet.reload();
    expect(await loadLogo(tablet)).toMatch(/^data:image\/webp/);
  });

  await test.step('an email', async () => {
    await server.apply();
    await expect.poll(() => mail.to(APPLICANT.email)).toHaveLength(1);
    const [receipt] = mail.to(APPLICANT.email);
    expect(receipt.text).toContain(LONG_NAME);
    expect(receipt.html).not.toMatch(/<b>|#12372f/);
    expect(JSON.stringify(receipt)).not.toContain('Hirebell');
  });

  await test.step('the site, before any script and on a phone', async () => {
    const pages = [
      '',
      'learn-more',
      'find-work',
      'contact',
      'privacy',
      'imprint',
      'de',
      '404.html',
    ];
    for (const path of [...pages, 'kiosk', 'desk']) {
      const html = await (await fetch(`${server.url}/${path}`)).text();
      expect(html, path).toContain(`--brass:${PALE}`);
      expect(html, path).not.toMatch(/Hirebell|<b>Staffing|<img src=x/);
    }
    const manifest = await (await fetch(`${server.url}/manifest.webmanifest`)).json();
    expect(manifest.name).toBe(LONG_NAME);
    const pictures = () =>
      Promise.all(
        ['/share.png', '/icons/icon.svg', ...manifest.icons.map(({ src }) => src)].map(
          async (src) => {
            const response = await fetch(server.url + src);
            expect(response.headers.get('Content-Type')).toMatch(/^image/);
            const bytes = Buffer.from(await response.arrayBuffer());
            return bytes.toString('base64');
          },
        ),
      );

    const phone = await newDevice({
      viewport: { width: 320, height: 700 },
      reducedMotion: 'reduce',
    }).open();
    await phone.goto(server.url);
    await expect(phone.getByRole('main')).toContainText('12 depots');
    await expect(phone.getByRole('main')).not.toContainText(/85%|testimonial/);
    await inspect(phone);
    await phone.getByRole('link', { name: 'Imprint' }).click();
    await expect(phone.getByRole('main')).toContainText(MARKUP);
    await phone.getByRole('link', { name: 'Privacy' }).click();
    await expect(phone.getByRole('main')).toContainText('Example Logistics Ltd is responsible');
    await expect(phone.getByRole('main')).toContainText('Our mail provider');
    await expect(phone.getByRole('main')).not.toContainText(/Vapi|Sentry|applicant tracking/);

    const withLogo = await pictures();
    await changeIdentity(server, { logo: null, imprint: '' });
    const withBell = await pictures();
    await changeIdentity(server, { color: null });
    const all = [...withLogo, ...withBell, ...(await pictures())];
    expect(new Set(all).size).toBe(all.length);
    expect((await fetch(`${server.url}/imprint`)).status).toBe(404);
  });
});
