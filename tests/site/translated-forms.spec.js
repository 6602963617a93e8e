import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '../support/fixtures.js';
import { expectAllWorded, useLongWords } from '../support/long-words.js';
import { notifications, PAGES, visit } from './visit.js';

test.use({ serviceWorkers: 'block', viewport: { width: 320, height: 640 } });

test('someone applies in German', async ({ page }) => {
  const toasts = page.getByRole('region', { name: 'Mitteilungen' });
  const submit = () => page.getByRole('button', { name: 'Bewerbung senden' }).click();
  const pick = (name, text) =>
    page
      .getByLabel('Lebenslauf hochladen')
      .setInputFiles({ name, mimeType: 'application/pdf', buffer: Buffer.from(text) });
  await page.goto('/de/find-work');
  await expect(toasts).toBeAttached();
  await page.getByLabel('Telefon').fill('12');
  await submit();
  await expect(toasts).toContainText('Lebenslauf erforderlich');
  await expect(page.getByText('Bitte füllen Sie das Feld „Name“ aus.')).toBeVisible();
  await expect(page.getByText('muss mindestens 5 Ziffern haben')).toBeVisible();
  await pick('cv.pdf', 'kein PDF');
  await expect(page.getByText('Die Datei endet auf .pdf')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await pick('cv.pdf', '%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\n%%EOF\n');
  await page.getByLabel('Name').fill('Test Bewerberin');
  await page.getByLabel('E-Mail').fill('test@example.com');
  await page.getByLabel('Telefon').fill('+49 30 23125000');
  await submit();
  await expect(
    page.getByRole('heading', { name: 'Vielen Dank für Ihre Bewerbung!' }),
  ).toBeVisible();
  await expect(toasts).toContainText('Ihre Bewerbungsnummer ist #1.');
});

test('with longer texts, every word is from a catalogue and no button is cut', async ({ page }) => {
  const allowed = /^(Hirebell|linkedin\.com\/in\/…)$/;
  await useLongWords(page);
  // The server would render the real texts, so the browser renders each page from the shell.
  await page.route(
    ({ pathname }) => PAGES.some(({ path }) => path === pathname),
    async (route) => route.fulfill({ response: await page.request.get('/shell.html') }),
  );
  for (const { path } of PAGES) {
    await visit(page, path);
    await expect(page.locator('h1')).toContainText('⟦');
    for (const submit of await page.locator('[type=submit]').all()) {
      await submit.click();
      await expect(notifications(page)).toContainText('Required');
    }
    await expectAllWorded(page, allowed);
  }
});
