import { expect, it } from 'vitest';
import {
  cookieClient,
  joinAsOwner,
  linkIn,
  OWNER,
  RECRUITER,
  tokenOf,
} from '../../tests/desk/accounts.js';
import { countRows, describeOnEachDatabase } from '../../tests/support/test-app.js';
import { MAX_ATTEMPTS } from './check-password.ts';
import { resetCommand } from './reset-command.ts';
import { DAY } from '../contract/time.ts';

const firstRunLink = (app) => linkIn(app.notices.join('\n'));
const WRONG = { ...OWNER, password: 'not the passphrase' };
const RENEWED = { ...OWNER, password: 'a new made-up passphrase' };

async function runReset({ services }, ...args) {
  const lines = [];
  await resetCommand.run({
    args,
    openServices: async () => services,
    print: (line) => lines.push(line),
  });
  return linkIn(lines.join('\n'));
}

describeOnEachDatabase('the first run', ({ startApp }) => {
  it('makes one owner, though two instances’ links are used at once', async () => {
    const one = await startApp();
    const two = await startApp(one.settings);
    expect((await one.request('/api/session')).body).toEqual({ user: null, hasOwner: false });

    const answers = await Promise.all([
      cookieClient(one.url).accept(firstRunLink(two), OWNER),
      cookieClient(two.url).accept(firstRunLink(one), RECRUITER),
    ]);

    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 404]);
    expect(await countRows(one.db, 'users')).toBe(1);
    expect(firstRunLink(await startApp(one.settings))).toBeUndefined();
  });

  it('keeps the link good after a mistake in the form', async () => {
    const app = await startApp();
    const accept = async (person) =>
      (await cookieClient(app.url).accept(firstRunLink(app), person)).body;

    expect((await accept({ ...OWNER, password: 'short' })).fields.password).toMatch(/at least 10/);
    expect((await accept({ ...OWNER, name: undefined })).fields.name).toBe('Name is required.');
    expect((await accept({ ...OWNER, email: undefined })).fields.email).toBe('Email is required.');
    expect(await accept(OWNER)).toMatchObject({ name: OWNER.name, role: 'owner' });
  });

  it('lets the link lapse, and gives a new one by command', async () => {
    const app = await startApp();
    app.clock.advance(8 * DAY);
    const browser = cookieClient(app.url);

    expect((await browser.accept(firstRunLink(app), OWNER)).status).toBe(404);
    expect((await browser.accept(await runReset(app), OWNER)).status).toBe(200);
  });
});

describeOnEachDatabase('signing in', ({ startApp }) => {
  it('takes the email in any case and the password however its accents are composed', async () => {
    const app = await startApp();
    const password = 'crème brûlée à deux';
    await cookieClient(app.url).accept(firstRunLink(app), { ...OWNER, password });
    const browser = cookieClient(app.url);

    await browser.signIn({ email: ' Owner@Example.COM ', password: password.normalize('NFD') });

    expect(await browser.user()).toMatchObject({ email: OWNER.email });
  });

  it('answers a wrong password and an unknown email alike', async () => {
    const app = await startApp();
    await joinAsOwner(app);
    const wrong = await cookieClient(app.url).signIn(WRONG);
    const unknown = await cookieClient(app.url).signIn(RECRUITER);

    expect(wrong.status).toBe(401);
    expect([unknown.status, unknown.body]).toEqual([401, wrong.body]);
    expect(wrong.headers.getSetCookie()).toEqual([]);
  });

  it('holds a session across instances until sign-out, and stores no secret as it is', async () => {
    const app = await startApp();
    const unusedToken = tokenOf(firstRunLink(app));
    const links = await app.db.selectFrom('account_links').selectAll().execute();
    const owner = await joinAsOwner(app);
    const copy = cookieClient((await startApp(app.settings)).url, { Cookie: owner.cookie() });
    expect((await copy.desk('/applications')).status).toBe(200);

    const rows = await app.db
      .selectFrom('users')
      .innerJoin('sessions', 'user_id', 'id')
      .selectAll()
      .execute();
    expect(rows[0].password_hash).toMatch(/^scrypt\$/);
    const sessionToken = /hirebell_session=([\w-]+)/.exec(owner.cookie())[1];
    for (const secret of [OWNER.password, unusedToken, sessionToken]) {
      expect(JSON.stringify([links, rows, app.logged()])).not.toContain(secret);
    }

    await owner.request('/api/session', { method: 'DELETE' });
    expect((await copy.desk('/applications')).status).toBe(401);
  });

  it.each([
    ['plain HTTP', {}, {}, false],
    ['an HTTPS PUBLIC_URL', { PUBLIC_URL: 'https://jobs.example.com' }, {}, true],
    ['a trusted proxy', { TRUST_PROXY: '1' }, { 'X-Forwarded-Proto': 'https' }, true],
    [
      'an unmentioned proxy',
      {},
      { Origin: 'https://jobs.example.com', 'Sec-Fetch-Site': 'same-origin' },
      true,
    ],
  ])('sets guarded cookies behind %s', async (_, settings, headers, isSecure) => {
    const app = await startApp(settings);
    const answer = await cookieClient(app.url, headers).accept(firstRunLink(app), OWNER);

    expect(answer.headers.getSetCookie()).toHaveLength(2);
    for (const cookie of answer.headers.getSetCookie()) {
      expect(cookie).toMatch(/; samesite=strict.*; httponly/);
      expect(cookie.includes('; secure')).toBe(isSecure);
    }
  });
});

describeOnEachDatabase('throttling', ({ startApp }) => {
  const from = (app, number) => cookieClient(app.url, { 'X-Forwarded-For': `192.0.2.${number}` });
  const guesses = async (count, client) =>
    (await Promise.all(Array.from({ length: count }, () => client.signIn(WRONG)))).map(
      ({ status }) => status,
    );

  it('counts a burst over two instances, and shuts out that address alone, for a while', async () => {
    const one = await startApp({ TRUST_PROXY: '1' });
    const two = await startApp(one.settings);
    await joinAsOwner(one);

    const statuses = (
      await Promise.all([guesses(20, from(one, 1)), guesses(20, from(two, 1))])
    ).flat();
    expect(statuses.filter((status) => status === 401)).toHaveLength(MAX_ATTEMPTS.oneSource);
    const refusal = await from(one, 1).signIn(OWNER);
    expect(refusal.status).toBe(429);
    expect(refusal.body.message).toMatch(/Try again in \d+ minutes/);
    expect((await from(one, 2).signIn(OWNER)).status).toBe(200);

    one.clock.advance(15 * 60_000);
    expect((await from(one, 1).signIn(OWNER)).status).toBe(200);
  });

  it(
    'lets the owner’s browser and a password link in while many addresses are shut out',
    { tags: 'slow' },
    async () => {
      const app = await startApp({ TRUST_PROXY: '1' });
      const owner = await joinAsOwner(app, { 'X-Forwarded-For': '192.0.2.1' });
      await owner.request('/api/session', { method: 'DELETE' });
      for (const address of [1, 2, 3]) await guesses(MAX_ATTEMPTS.oneSource, from(app, address));

      expect((await from(app, 4).signIn(OWNER)).status).toBe(429);
      const madeUp = cookieClient(app.url, { Cookie: 'hirebell_browser=made.up' });
      expect((await madeUp.signIn(OWNER)).status).toBe(429);
      expect((await owner.signIn(OWNER)).status).toBe(200);
      expect((await from(app, 4).accept(await runReset(app, OWNER.email), RENEWED)).status).toBe(
        200,
      );
    },
  );
});

describeOnEachDatabase('a new password', ({ startApp }) => {
  it('comes by a link that works once, and ends the old sessions', async () => {
    const app = await startApp();
    const before = await joinAsOwner(app);
    const replaced = await runReset(app, OWNER.email);
    const link = await runReset(app, 'OWNER@example.com');
    const browser = cookieClient(app.url);

    expect((await browser.accept(replaced, RENEWED)).status).toBe(404);
    expect((await browser.accept(link, { password: RENEWED.password })).status).toBe(200);
    expect((await browser.accept(link, RENEWED)).status).toBe(404);
    expect(await before.user()).toBeNull();
    expect((await before.signIn(OWNER)).status).toBe(401);
    expect((await before.signIn(RENEWED)).status).toBe(200);
  });

  it('names the accounts when the command is given none of them', async () => {
    const app = await startApp();
    await joinAsOwner(app);
    await expect(runReset(app, 'nobody@example.com')).rejects.toThrow(
      /owner@example.com \(owner\)/,
    );
    await expect(runReset(app)).rejects.toThrow(/Give the account’s email/);
  });

  it('can be chosen by whoever knows the current one, who alone stays signed in', async () => {
    const app = await startApp();
    const here = await joinAsOwner(app);
    const elsewhere = cookieClient(app.url);
    await elsewhere.signIn(OWNER);
    const change = (client, currentPassword) =>
      client.desk('/account/password', {
        method: 'PUT',
        json: { currentPassword, password: RENEWED.password },
      });

    expect((await change(app, OWNER.password)).status).toBe(403);
    expect((await change(here, WRONG.password)).body.fields).toHaveProperty('currentPassword');
    expect((await change(here, OWNER.password)).status).toBe(204);
    expect(await here.user()).not.toBeNull();
    expect(await elsewhere.user()).toBeNull();
    expect((await elsewhere.signIn(RENEWED)).status).toBe(200);
  });
});
