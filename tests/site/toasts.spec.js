import { makePdf } from '../support/documents.js';
import { expect, expectNoAxeViolation, test } from '../support/fixtures.js';
import { headerLink, notifications, stopClock, visit } from './visit.js';

test.use({ serviceWorkers: 'block' });

const toast = (page) => notifications(page).getByRole('alert');
const sendMessage = (page) => page.getByRole('button', { name: 'Send Message' });

async function swipe(page, distance) {
  const { x, y } = await toast(page).boundingBox();
  await page.mouse.move(x + 150, y + 35);
  await page.mouse.down();
  await page.mouse.move(x + 150 + distance, y + 35, { steps: 4 });
  await page.mouse.up();
}

test('a job seeker is asked for a CV, and then thanked', async ({ page }) => {
  await visit(page, '/find-work');
  await expect(page.getByRole('heading', { name: 'Get Started' })).toBeVisible();
  await page.getByLabel('Name').fill('Test Applicant One');
  await page.getByLabel('Email').fill('one@example.com');
  await page.getByLabel('Phone').fill('202 555 0101');
  await page.getByLabel('LinkedIn (optional)').fill('linkedin.com/in/test-applicant-one');
  await page.getByRole('button', { name: 'Start Chat' }).click();
  await expect(toast(page)).toHaveText('CV RequiredPlease upload your CV to continue.');

  const buffer = Buffer.from(await makePdf());
  await page.getByLabel('Upload CV').setInputFiles({ name: 'cv.pdf', mimeType: '', buffer });
  await page.getByRole('button', { name: 'Start Chat' }).click();
  await expect(toast(page)).toHaveText(
    /^Application Submitted!.*#1\b.*Our AI recruiter will contact you shortly/,
  );
  await expect(page.getByRole('heading', { name: 'Thanks for submitting!' })).toBeVisible();
  await expect(page.getByText('Our AI will chat with you shortly.')).toBeVisible();
});

test('a visitor is asked for every field, and then told the number', async ({ page }) => {
  await visit(page, '/contact');
  await expect(page.getByRole('heading', { name: 'Send us a message' })).toBeVisible();
  await page.getByLabel('Name').fill('Test Visitor');
  await page.getByLabel('Email').fill('visitor@example.com');
  await page.getByLabel('Message').fill('   ');
  await sendMessage(page).click();
  await expect(toast(page)).toHaveText(
    'All Fields RequiredPlease fill in all fields before submitting.',
  );
  await page.keyboard.press('F8');
  await expectNoAxeViolation(page);

  await page.getByLabel('Message').fill('Do you work at weekends?');
  await sendMessage(page).click();
  await expect(toast(page)).toHaveText(/^Message Sent!.*#1\b/);
  await expect(page.getByRole('heading', { name: 'Message sent successfully!' })).toBeVisible();
  await expect(page.getByText("We'll get back to you soon.")).toBeVisible();
});

test('a new toast replaces the old one, and stays for five seconds', async ({ page }) => {
  await visit(page, '/contact');
  await stopClock(page);
  await sendMessage(page).click();
  await expect(toast(page)).toContainText('All Fields Required');
  const [shown, button] = [await toast(page).boundingBox(), await sendMessage(page).boundingBox()];
  expect(shown.x + shown.width, 'the toast is clear of the button').toBeLessThan(button.x);
  await page.clock.runFor(3000);

  await headerLink(page, 'Find Work').click();
  await page.getByRole('button', { name: 'Start Chat' }).press('Enter');
  await expect(page.getByText('CV Required')).toBeAttached();
  await page.clock.runFor(1);
  await expect(toast(page)).toHaveText([/^CV Required/]);

  await page.clock.runFor(4990);
  await expect(toast(page)).toBeVisible();
  await page.clock.runFor(20);
  await expect(toast(page)).toBeHidden();
});

test('a toast goes with a swipe of 50 px to the right, or by its button', async ({ page }) => {
  await visit(page, '/contact');
  await stopClock(page);
  await sendMessage(page).press('Enter');
  for (const distance of [49, -120]) {
    await swipe(page, distance);
    await page.clock.runFor(300);
    await expect(toast(page)).toBeVisible();
  }
  await swipe(page, 50);
  await page.clock.runFor(300);
  await expect(toast(page)).toBeHidden();

  await sendMessage(page).press('Enter');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.clock.runFor(300);
  await expect(toast(page)).toBeHidden();
});

test('F8 goes to the toast and holds it, and Escape returns to the form', async ({ page }) => {
  await visit(page, '/contact');
  await stopClock(page);
  await sendMessage(page).press('Enter');
  await expect(toast(page)).toBeVisible();
  await page.getByLabel('Email').press('F8');
  await expect(notifications(page)).toBeFocused();
  await page.clock.runFor(20_000);
  await expect(toast(page)).toBeVisible();

  await page.keyboard.press('Escape');
  await page.clock.runFor(300);
  await expect(toast(page)).toBeHidden();
  await expect(page.getByLabel('Email')).toBeFocused();
});
