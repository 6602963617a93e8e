import { cookieClient, joinByInvitation, OWNER, RECRUITER } from '../desk/accounts.js';
import { panel, section } from '../desk/screen.js';
import { signIn, signInAsOwner } from '../desk/sign-in.js';
import { expect, expectNoAxeViolation, FAILED_REQUEST, test } from '../support/fixtures.js';

const TITLE = '=1+1 <b>Picker</b>';
const LONG_OPTION = 'Wochenendnachtschichtbereitschaftsdienstvertretung, and the odd holiday';

test('an owner writes an opening and offers it at an event, and a recruiter reads it', async ({
  page,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(FAILED_REQUEST);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const field = (name) => page.getByLabel(name, { exact: true });
  const question = (number) => page.getByRole('group', { name: `Number ${number}` });
  const saved = async () => (await server.desk('/openings/1')).body;
  const preview = panel(page, 'Preview');
  await page.setViewportSize({ width: 1200, height: 2600 });
  await signInAsOwner(page, server);
  await section(page, 'Openings').click();
  await expect(page.getByText('No openings yet')).toBeVisible();

  await test.step('errors stand at their fields, and edits survive leaving', async () => {
    await page.getByRole('link', { name: 'Start from an example' }).click();
    await field('Title').fill('');
    await button('Add a question').click();
    await page.keyboard.type('Which <i>days</i>?');
    await question(5).getByLabel('Answer').selectOption('A choice');
    await field('Option 1').last().fill('Weekdays');
    await button('Publish opening').click();
    await expect(field('Title')).toBeFocused();
    await field('Title').fill(TITLE);
    await expect(page.getByText('Title is required.')).toBeHidden();
    await expect(question(5)).toContainText('A choice needs two or more options');
    await field('Option 2').last().fill(LONG_OPTION);
    await page.keyboard.press('Enter');
    await expect(field('Option 3').last()).toBeFocused();
    await question(5).getByLabel('Option 1 passes').check();
    await expect(question(5)).toContainText('Passes with “Weekdays”.');
    await button('Move question 5 up').click();
    await expect(button('Move question 4 up')).toBeFocused();
    await section(page, 'Events').click();
    await page.goBack();
    await page.reload();
    await expect(field('Question 4')).toHaveValue('Which <i>days</i>?');
  });

  await test.step('the preview can be tried, and a pill unchosen', async () => {
    await expect(preview.getByRole('heading', { name: TITLE })).toBeVisible();
    const no = preview.getByRole('radio', { name: 'No', exact: true });
    await no.click();
    await expect(preview.getByText('Goes to a person')).toBeVisible();
    await expectNoAxeViolation(page);
    await no.click();
    await expect(no).not.toBeChecked();
    await no.press('Space');
    await expect(no).toBeChecked();
    await no.press('Space');
    await expect(no).not.toBeChecked();
  });

  await test.step('a double click makes one opening, and rewording keeps the id', async () => {
    await button('Publish opening').dblclick();
    await expect(field('Public link')).toHaveValue(`${server.url}/find-work/1-1-b-picker-b`);
    expect((await server.desk('/openings')).body.items).toHaveLength(1);
    const before = (await saved()).questions[3];
    expect(before).toMatchObject({ options: ['Weekdays', LONG_OPTION], mustBe: ['Weekdays'] });
    await field('Question 4').fill('Which days?');
    await button('Save opening').click();
    await expect(page.getByText('Not saved yet')).toBeHidden();
    expect((await saved()).questions[3]).toEqual({ ...before, text: 'Which days?' });
  });

  await test.step('a stale tab overwrites nothing', async () => {
    await field('Pay').fill('Mine');
    await server.desk('/openings/1', { method: 'PATCH', json: { pay: 'Theirs' } });
    await button('Save opening').click();
    await expect(page.getByRole('status').filter({ hasText: 'Someone saved' })).toContainText(
      'Theirs',
    );
    expect((await saved()).pay).toBe('Theirs');
    await button('Discard my edits').click();
    await expect(field('Pay')).toHaveValue('Theirs');
  });

  await test.step('duplicate, close and reopen, on a small phone in the dark', async () => {
    await page.evaluate(() => localStorage.setItem('hirebell-theme', 'dark'));
    await page.setViewportSize({ width: 320, height: 700 });
    await page.reload();
    await button('Close opening').click();
    await button('Reopen').click();
    await expect(field('Public link')).toBeVisible();
    await page.getByRole('link', { name: 'Duplicate' }).click();
    await expect(button('Publish opening')).toBeVisible();
    await field('Title').fill('Night picker');
    await button('Publish opening').click();
    await button('Close opening').click();
    await expect(page.getByText('This opening is closed')).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectNoAxeViolation(page);
    await page.setViewportSize({ width: 820, height: 1400 });
    await server.apply({ openingId: 1 });
    await section(page, 'Openings').click();
    await expect(panel(page, 'Positions').getByRole('listitem')).toHaveText([
      /<b>Picker<\/b>.*5 questions1 applicationOpen/,
      /Night picker.*0 applicationsClosed/,
    ]);
  });

  await test.step('an event offers it, with a question of its own', async () => {
    const event = await server.desk('/events', { json: { name: 'Fair', timeZone: 'UTC' } });
    const { eventId } = event.body;
    await page.goto(`/desk/events/${eventId}`);
    await page.getByRole('checkbox', { name: TITLE }).check();
    await expect(page.getByRole('checkbox', { name: 'Night picker' })).toBeHidden();
    await button('Graduation year').click();
    await field('Phone country').selectOption('Spain');
    await button('Update the form').click();
    await expect(page.getByText('Not saved yet')).toBeHidden();
    expect((await server.desk(`/events/${eventId}/offer`)).body).toMatchObject({
      openingIds: [1],
      questions: [{ id: 'graduation-year', type: 'number' }],
      country: 'ES',
    });
    await expectNoAxeViolation(page);
  });

  await test.step('a recruiter reads the rules, and has nothing to change them with', async () => {
    const owner = cookieClient(server.url);
    await owner.signIn(OWNER);
    await joinByInvitation(server, owner);
    await page.context().clearCookies();
    await page.goto('/desk/openings/1');
    await signIn(page, RECRUITER);
    await expect(page.getByText('Passes with 20 or more.')).toBeVisible();
    await expect(page.getByRole('button', { name: /Save|Close opening/ })).toHaveCount(0);
  });
});
