import { shipping } from '../offline/next-release.js';
import { untilCached } from '../offline/visitor.js';
import { faults } from '../support/fault-proxy.js';
import { expect, test as base } from './fixtures.js';
import { button, openStaffPanel, rowOf, startKiosk } from './steps.js';

const test = base.extend(shipping);

test('a release that came before the kiosk takes over only once it has the kiosk’s parts', async ({
  page,
  network,
  ship,
}) => {
  const isWaiting = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await page.goto('/');
  await untilCached(page);
  await ship(2, page);
  await expect.poll(isWaiting, { timeout: 60_000 }).toBe(true);

  let refused = 0;
  network.fail(faults.drop, ({ url }) => /write-rescue-.*-2\.js/.test(url) && ++refused);
  await startKiosk(page);
  const before = refused;
  await expect.poll(() => refused).toBeGreaterThan(before + 1);
  await openStaffPanel(page);
  const line = rowOf(page, 'Readiness', 'Cached for offline');
  await expect(line).toContainText('it will not open again');
  expect(await isWaiting()).toBe(true);

  network.restore();
  const reloaded = page.waitForEvent('load');
  await button(page, 'Back to kiosk').click();
  await reloaded;
  network.goOffline();
  await page.reload();
  await openStaffPanel(page);
  await expect(line).toContainText('The kiosk opens with no network.');
});
