import { signInAsOwner } from '../desk/sign-in.js';
import { button, field, heading, openForm } from '../offline/visitor.js';
import { createOpening, TRANSLATED_DRIVER } from '../openings/samples.js';
import { APPLICANT } from '../support/api-client.js';
import { expect, FAILED_REQUEST, test } from '../support/fixtures.js';

test.use({
  settings: {
    VAPI_PRIVATE_KEY: 'test',
    VAPI_PHONE_NUMBER_ID: 'test',
    VAPI_API_URL: 'http://127.0.0.1:9',
  },
});

test('an owner translates an opening, and someone applies and answers in German', async ({
  page,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  const { openingId, slug } = await createOpening(server, TRANSLATED_DRIVER);
  await signInAsOwner(page, server);
  await page.goto(`/desk/openings/${openingId}`);
  const folded = page.getByText('Translations: Deutsch');
  await folded.nth(0).click();
  await field(page, 'Place (Deutsch)').fill('Teststadt');
  await folded.nth(2).click();
  await field(page, 'Option 2 (Deutsch)').fill('Abends');
  await button(page, 'Save opening').click();
  await expect(page.getByText('Not saved yet')).toBeHidden();

  await page.setViewportSize({ width: 390, height: 844 });
  await openForm(page, `/de/find-work/${slug}`);
  await expect(heading(page, 'Paketzustellung')).toBeVisible();
  await expect(page.getByText('Teststadt')).toBeVisible();
  for (const name of ['name', 'email', 'phone']) {
    await page.locator(`input[name=${name}]`).fill(APPLICANT[name]);
  }
  await page.getByRole('radiogroup', { name: 'Führerschein' }).getByRole('radio').first().click();
  await page.getByRole('radio', { name: 'Abends' }).click();
  const { consentTexts } = (await server.request('/api/config')).body.calling;
  await field(page, consentTexts.de).check();
  await page.locator('form button[type=submit]').click();
  await expect(page.getByRole('region', { name: 'Fragen zur Vorauswahl' })).toContainText(
    'Frage 1 von 1',
  );
  expect(await server.applications()).toMatchObject([
    {
      locale: 'de',
      callConsent: { text: consentTexts.de },
      answers: [{ answer: 'yes' }, { question: 'Welche Schicht passt Ihnen?', answer: 'Late' }],
    },
  ]);

  const answers = JSON.stringify({ licence: 'yes', shift: 'Late' });
  const { screeningUrl } = (await server.apply({ openingId, answers, locale: 'de' })).body;
  await page.goto(`/de${new URL(screeningUrl, server.url).pathname}`);
  await field(page, 'Seit wie vielen Jahren fahren Sie?').fill('4');
  await button(page, 'Weiter').click();
  await button(page, 'Antworten senden').click();
  await expect(page.getByRole('link', { name: 'Termin wählen' })).toBeVisible();
  await page.goto('/de/my-application/1-cut');
  await expect(page.getByText('Dieser Link ist unvollständig')).toBeVisible();
});
