import { readFileSync } from 'node:fs';
import { PDFDocument } from 'pdf-lib';
import { openPart } from '../../app/rescue/read-rescue.ts';
import { PUBLIC_PAGES } from '../../server/contract/paths.ts';
import { expect, test as base } from '../kiosk/fixtures.js';
import * as steps from '../kiosk/steps.js';
import * as site from '../offline/visitor.js';
import { sha256 } from '../support/documents.js';
import { buildRelease, canBuildRelease } from '../support/earlier-release.js';
import { faults, isSubmission, startFaultProxy } from '../support/fault-proxy.js';
import { PROJECT_ROOT, startServer } from '../support/server-process.js';

const { applicant, button, heading } = steps;
const VERSION = '0.1.0';
const UPDATING = { timeout: 90_000 };

const test = base.extend({
  server: async ({}, use) => {
    const server = await startServer({}, { root: await buildRelease(VERSION) });
    await use(server);
    await server.dispose();
  },
  /** Someone on the site, with a network of their own. */
  visitor: async ({ browser, server, consoleErrors }, use) => {
    const network = await startFaultProxy(server.url);
    const context = await browser.newContext({ baseURL: network.url });
    consoleErrors.watch(context);
    await use({ network, page: await context.newPage() });
    await context.close();
    await network.close();
  },
});

test.use({ permissions: ['camera'] });
test.skip(!process.env.CI && !canBuildRelease(VERSION), 'This copy lacks the release’s commit.');
test.describe.configure({ timeout: 400_000 });

const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

async function scriptsOf(server, path) {
  return String((await server.request(path)).body).match(/\/assets\/(?:kiosk|site)-[\w-]+\.js/g);
}

const expectToRun = (page, [script]) =>
  expect(page.locator(`script[src="${script}"]`)).toBeAttached(UPDATING);

test(`a kiosk and a visitor on ${VERSION} meet this release, and lose nothing`, async ({
  page: tablet,
  network,
  visitor,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(/fetching the script/);
  const { eventId, pairingCode } = await steps.createEvent(server);
  const atKiosk = [];
  let onSite;

  await test.step('both save entries with no network', async () => {
    await tablet.goto('/kiosk');
    await tablet.getByLabel('Tablet name').fill('Stand left');
    await tablet.getByLabel('Staff PIN').fill(steps.PIN);
    await tablet.getByLabel('Pairing code').fill(pairingCode);
    await button(tablet, 'Start kiosk').click();
    await steps.waitForOfflineCache(tablet);
    atKiosk.push(await steps.applyWithFile(tablet, applicant('Delivered')));
    await expect.poll(server.applications).toHaveLength(1);
    network.goOffline();
    atKiosk.push(await steps.applyWithFile(tablet, applicant('Waiting')));

    await visitor.page.goto('/');
    await site.untilCached(visitor.page);
    visitor.network.goOffline();
    await site.openForm(visitor.page);
    onSite = await site.apply(visitor.page, { name: 'Test Visitor' });
    await expect(site.savedHeading(visitor.page)).toBeVisible();
  });

  await server.stop();
  await server.start({ root: PROJECT_ROOT });

  await test.step('the visitor’s old page delivers, updates, and then works offline', async () => {
    const { page } = visitor;
    visitor.network.restore();
    await comeOnline(page);
    await expect(site.thanks(page)).toBeVisible(UPDATING);
    await button(page, 'Update').click(UPDATING);
    await expectToRun(page, await scriptsOf(server, '/'));
    visitor.network.goOffline();
    for (const path of PUBLIC_PAGES) {
      await page.goto(path);
      await expect(page.locator('.notices')).toBeAttached();
    }
    await site.openForm(page, '/contact');
    await site.sendMessage(page);
    await expect(site.savedHeading(page).last()).toBeVisible();
  });

  await test.step('the kiosk updates by itself, with its entry still waiting', async () => {
    const isHeldBack = (request) => isSubmission(request) || request.url.includes('/reader/');
    network.fail(faults.drop, isHeldBack);
    await comeOnline(tablet);
    await expectToRun(tablet, await scriptsOf(server, '/kiosk'));
    network.goOffline();
    // The browser's own cache must not stand in for the worker's.
    const session = await tablet.context().newCDPSession(tablet);
    await session.send('Network.clearBrowserCache');
    await tablet.reload();
  });

  await test.step('offline, it photographs a CV and makes a rescue file', async () => {
    await steps.beginApplication(tablet, applicant('Photographed'));
    await button(tablet, 'Photograph a paper CV').click();
    await button(tablet, 'Take photo').click();
    await button(tablet, 'Use this page').click();
    atKiosk.push({ ...applicant('Photographed'), reference: await steps.submit(tablet) });
    await button(tablet, 'Next applicant').click();

    await steps.openStaffPanel(tablet);
    await steps.expectCounts(tablet, { captured: 3, delivered: 1, waiting: 2 });
    await expect(tablet.getByText('The kiosk opens with no network.')).toBeVisible();
    await button(tablet, 'Make a rescue file').click();
    const passphrase = await tablet.getByRole('code').innerText();
    const downloading = tablet.waitForEvent('download', UPDATING);
    await button(tablet, 'Save part 1 of 1').click();
    const bytes = readFileSync(await (await downloading).path());
    const { manifest, files } = await openPart(new Blob([bytes]), passphrase);
    for (const { email } of atKiosk.slice(1)) expect(JSON.stringify(manifest)).toContain(email);
    expect([...files.values()].map(sha256)).toContain(sha256(atKiosk[1].cv));
    await button(tablet, 'Back').click();
    await expect(heading(tablet, 'Delivery')).toBeVisible();
  });

  await test.step('everything arrives once', async () => {
    network.fail(faults.drop, ({ url }) => url.includes('/reader/'));
    visitor.network.restore();
    await Promise.all([tablet, visitor.page].map(comeOnline));
    await expect.poll(server.messages, UPDATING).toHaveLength(1);
    await expect.poll(server.applications, UPDATING).toHaveLength(4);
    await steps.expectCounts(tablet, { captured: 3, delivered: 3 });

    const records = await steps.recordsUnder(server, eventId);
    expect(records).toMatchObject(atKiosk.map(({ email, reference }) => ({ email, reference })));
    const cvs = await Promise.all(records.map(({ applicationId }) => server.cvOf(applicationId)));
    expect(cvs.slice(0, 2)).toEqual([atKiosk[0].cv, atKiosk[1].cv]);
    expect((await PDFDocument.load(cvs[2])).getPageCount()).toBe(1);
    const own = (await server.applications()).find(({ name }) => name === onSite.name);
    expect(await server.cvOf(own.applicationId)).toEqual(onSite.cv);
  });
});
