import english from '../../server/contract/messages/en.ts';
import { expect, expectNoAxeViolation, FAILED_REQUEST, test } from '../support/fixtures.js';
import { demoCard, gate, openHome } from './fixtures.js';

const { sampleLines } = english.conversation;

test.use({ serviceWorkers: 'block' });

/** A test machine has no voices, so these note what they are asked to say, and never finish. */
function installVoices(voices) {
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ voice, text }) => window.spoken.push([voice.name, text]),
    cancel: () => window.spoken.push('silence'),
  });
}

async function openWithVoices(page, voices) {
  await page.addInitScript(installVoices, voices);
  await page.clock.install();
  await openHome(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  return demoCard(page);
}

test('with nothing set up, no network and no voices, a visitor still sees a whole sample call', async ({
  page,
  context,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  const card = await openWithVoices(page, []);
  await card.button('Try Live Demo').click();
  await expect(card.alert).toHaveText(/isn't set up/);

  await context.setOffline(true);
  await card.button('Play a sample call').dblclick();
  await expect(card.captions).toContainText(sampleLines[0]);
  await page.clock.runFor('00:16');
  await expect(card.captions).toContainText(`Applicant ${sampleLines[3]}`);
  await expect(card.root.getByText('Sample call', { exact: true })).toBeVisible();
  await expect(card.root).not.toContainText('Connected to AI Recruiter');

  await page.clock.runFor('01:00');
  await page.clock.resume();
  await expect(card.root.getByText('What the hiring team receives')).toBeVisible();
  await expect(card.root.getByRole('definition').last()).toHaveText('Book an interview');
  await expect(card.root.getByText('Sample call', { exact: true })).toBeVisible();
  await expectNoAxeViolation(page);
});

test("the sample uses the device's own voices, and falls silent when muted or left", async ({
  page,
}) => {
  const spoken = () => page.evaluate(() => window.spoken.splice(0));
  const card = await openWithVoices(page, [
    { name: 'Remote', lang: 'en-US', localService: false },
    { name: 'French', lang: 'fr-FR', localService: true },
    { name: 'First', lang: 'en-GB', localService: true },
    { name: 'Second', lang: 'en_US', localService: true },
  ]);

  await card.button('Play a sample call').click();
  await expect(card.root.getByText('AI is speaking...')).toBeVisible();
  await page.clock.runFor('00:18');
  expect(await spoken()).toEqual([
    ['First', sampleLines[0]],
    ['Second', sampleLines[1]],
  ]);

  await card.button('Mute').click();
  await page.clock.runFor('00:10');
  await expect(card.captions).toContainText(sampleLines[2]);
  expect(await spoken()).toEqual(['silence']);

  await card.button('Unmute').click();
  await page.getByRole('banner').getByRole('link', { name: 'Contact' }).click();
  await page.clock.resume();
  await expect.poll(spoken).toContain('silence');
  await page.clock.runFor('01:00');
  expect(await spoken()).toEqual([]);
});

test('a press made before the script has arrived still counts', async ({ page }) => {
  const script = gate();
  await page.route('**/assets/*.js', (route) => script.opened.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'commit' });
  const card = demoCard(page);
  await card.button('Play a sample call').click();

  script.open();
  await expect(card.captions).toContainText(sampleLines[0]);
});

test('a keyboard user skips to the result and keeps their place', async ({ page }) => {
  const card = await openWithVoices(page, []);
  await card.button('Play a sample call').press('Enter');
  await card.button('Skip to the result').press('Enter');
  await page.clock.resume();

  await expect(card.root.getByRole('link', { name: 'Book a Demo' })).toBeVisible();
  await expect(card.button('Try Live Demo')).toBeFocused();
});
