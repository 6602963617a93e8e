import { expect, FAILED_REQUEST, test } from '../support/fixtures.js';
import { cookieClient, OWNER, RECRUITER } from './accounts.js';
import { panel, rowLink, rowsOf } from './screen.js';
import { signIn, signInAsOwner } from './sign-in.js';

test.use({ serviceWorkers: 'block' });

test('a hung poll times out and says so, and the list stays and recovers', async ({
  page,
  server,
}) => {
  await page.clock.install();
  await server.apply({ name: 'Test One' });
  await signInAsOwner(page, server);
  await expect(rowsOf(page)).toHaveCount(1);

  const isList = (url) => url.pathname === '/api/desk/applications';
  let isHanging = true;
  let onHung;
  const hung = new Promise((resolve) => (onHung = resolve));
  await page.route(isList, (route) => (isHanging ? onHung() : route.continue()));
  await page.clock.fastForward('00:05');
  await hung;
  await page.clock.fastForward('00:31');
  await expect(page.getByRole('alert')).toContainText('the server did not answer in time');
  await expect(rowsOf(page)).toHaveCount(1);

  // The browser's word that it is offline stops no request.
  await page.evaluate(() => dispatchEvent(new Event('offline')));
  await server.apply({ name: 'Test Two', email: 'two@example.com' });
  isHanging = false;
  await page.clock.fastForward('00:31');
  await expect(rowsOf(page)).toHaveCount(2);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('after a session lapses, the next person gets neither its data nor its draft', async ({
  page,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  await server.apply({ name: 'Test One' });
  await signInAsOwner(page, server);
  const json = { email: RECRUITER.email, role: 'recruiter' };
  const invitation = await server.desk('/team/invitations', { json });
  await cookieClient(server.url).accept(invitation.body.url, RECRUITER);
  await rowLink(page, 'Test One').click();
  const note = page.getByLabel('Write a note');
  await note.fill('A private thought');
  const endSession = async () => {
    await page.context().clearCookies();
    await expect(page.getByRole('heading', { name: 'Sign in to the desk' })).toBeVisible();
  };

  await endSession();
  let letLoad;
  const mayLoad = new Promise((resolve) => (letLoad = resolve));
  await page.route('**/api/desk/**', (route) => mayLoad.then(() => route.continue()));
  await signIn(page, RECRUITER);
  await expect(page.getByRole('navigation', { name: 'Desk' })).toBeVisible();
  await expect(page.getByText('Test One')).toHaveCount(0);
  letLoad();
  await expect(panel(page, 'Details')).toBeVisible();
  await expect(note).toHaveValue('');

  await endSession();
  await signIn(page, OWNER);
  await expect(note).toHaveValue('A private thought');
});
