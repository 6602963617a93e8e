import { expect, test } from '../voice/fixtures.js';
import { button, startKiosk } from './steps.js';

test('a live call goes on while the visitor talks, and ends a minute after they walk away', async ({
  page,
  demo,
  daily,
}) => {
  await startKiosk(page);
  await demo.connect();
  const warning = page.getByText('this screen clears in');

  await page.clock.fastForward(30_000);
  await expect(warning).toBeVisible();
  await daily.transcribe('user', 'final', 'I am Test Applicant One.');
  await expect(warning).toBeHidden();
  await page.clock.fastForward(30_000);
  await expect(warning).toBeVisible();
  await expect(demo.captions).toContainText('Test Applicant One');

  await page.clock.fastForward(30_000);
  await expect(button(page, 'Try Live Demo')).toBeVisible();
  await expect(page.locator('body')).not.toContainText('Test Applicant One');
  await expect.poll(demo.tracks).not.toContain('live');
});
