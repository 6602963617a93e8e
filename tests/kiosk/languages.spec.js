import { messagesFor } from '../../server/contract/messages/messages-for.ts';
import { expect, test } from './fixtures.js';
import { inspectScreen } from './inspect-screen.js';
import {
  applicant,
  button,
  createEvent,
  heading,
  PIN,
  recordsUnder,
  waitForOfflineCache,
} from './steps.js';

const ENGLISH =
  /\b(the|your?|and|please|with|is|to|of|we|this|for|or|not|phone|email|upload|choose|file|cv)\b/gi;

/** What can be read or heard on the page, apart from addresses. */
function wordsOnPage() {
  const labels = ['aria-label', 'placeholder', 'alt', 'title'].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
  );
  return [document.body.innerText, ...labels].join('\n').replaceAll(/\S*[@/]\S*/g, '');
}

test('an offline kiosk takes an application in German, and the next person starts afresh', async ({
  page,
  context,
  network,
  server,
}) => {
  await context.route(
    ({ hostname }) => !['127.0.0.1', 'localhost'].includes(hostname),
    (route) => route.abort(),
  );
  const { eventId, pairingCode } = await createEvent(server, 'Karrieremesse');
  const person = applicant('Eins');
  const language = (name) => page.getByRole('radio', { name });
  const expectLanguage = (lang) => expect(page.locator('html')).toHaveAttribute('lang', lang);
  async function expectGerman(screen) {
    await expectLanguage('de');
    expect.soft((await page.evaluate(wordsOnPage)).match(ENGLISH), screen).toBeNull();
    await inspectScreen(page, `german-${screen}`);
  }

  await test.step('the event names its languages, and the tablet has them offline', async () => {
    const offer = (languages) =>
      server.desk(`/events/${eventId}/offer`, {
        method: 'PUT',
        json: { openingIds: [], questions: [], country: 'DE', languages },
      });
    expect((await offer([])).status).toBe(400);
    expect((await offer(['xx'])).status).toBe(400);
    expect((await offer(['fr', 'de', 'en', 'de'])).body.languages).toEqual(['fr', 'de', 'en']);
    await page.goto('/kiosk');
    await page.getByLabel('Tablet name').fill('Stand links');
    await page.getByLabel('Staff PIN').fill(PIN);
    await page.getByLabel('Pairing code').fill(pairingCode);
    await page.getByLabel('Visitors may scan a CV').uncheck();
    await button(page, 'Start kiosk').click();
    await expect(button(page, 'Postuler')).toBeVisible();
    await waitForOfflineCache(page);
    network.goOffline();
    await page.reload();
    await expect(page.getByRole('radio')).toHaveCount(3);
    await expectLanguage('fr');
    await language('Deutsch').check();
    await expectGerman('start');
  });

  await test.step('another language and the privacy notice both keep the form', async () => {
    await button(page, 'Jetzt bewerben').click();
    await page.locator('[name=name]').fill(person.name);
    await language('English').check();
    await page.getByLabel('Email').fill(person.email);
    await page.getByLabel('Phone').fill(person.phone);
    await language('Deutsch').check();
    await page.getByRole('checkbox', { name: 'Lebenslauf nachreichen' }).check();
    await expectGerman('form');
    await button(page, 'Datenschutzhinweise lesen').click();
    await expect(page.getByRole('alertdialog')).toContainText(
      messagesFor('de').privacy.sections.kept.paragraphs[0],
    );
    await expectGerman('privacy');
    await button(page, 'Zurück zum Formular').click();
    await button(page, 'Bewerbung absenden').click();
    await expect(heading(page, 'Vielen Dank!')).toBeVisible();
    await expect(page.getByRole('figure')).toContainText('/de/cv/v1-');
    await expectGerman('thanks');
  });

  await test.step('the next person gets the default, and staff get English', async () => {
    await button(page, 'Nächste Person').click();
    await expectLanguage('fr');
    await button(page, 'Équipe').click();
    await expectLanguage('en');
    await button(page, 'Back').click();
    await expectLanguage('fr');
  });

  network.restore();
  await page.reload();
  await expect
    .poll(() => recordsUnder(server, eventId))
    .toMatchObject([{ name: person.name, email: person.email, locale: 'de' }]);
});
