/** @module-tag slow */
import { expect, it } from 'vitest';
import { backUp, run } from '../../../tests/backup/commands.js';
import {
  cookieClient,
  joinAsOwner,
  joinByInvitation,
  linkIn,
  OWNER,
  RECRUITER,
} from '../../../tests/desk/accounts.js';
import { codeFor } from '../../../tests/desk/authenticator.js';
import { describeOnEachDatabase, startApp } from '../../../tests/support/test-app.js';
import { DAY, MINUTE } from '../../contract/time.ts';
import { resetFactorCommand } from '../reset-command.ts';
import { CODE_LIMITS } from './check-code.ts';

const OWN = '/api/account/second-factor';
const DELETE = { method: 'DELETE' };

const offer = (client, json) => client.request(`${OWN}/offer`, { json });
const confirm = (client, code) => client.request(OWN, { method: 'PUT', json: { code } });
const requireIt = (client, isRequired = true) =>
  client.desk('/team/second-factor', { method: 'PUT', json: { isRequired } });
const signIn = (app, person, code) => cookieClient(app.url).signIn({ ...person, code });
const factorOf = async (client) => (await client.request('/api/session')).body.secondFactor;
const audited = async (app) =>
  (await app.desk('/audit?topic=accounts')).body.items
    .map(({ actor, summary }) => `${actor}: ${summary}`)
    .toReversed();

async function setUp(app, client, proof) {
  const { secret } = (await offer(client, proof)).body;
  const first = codeFor(secret, app.clock.now());
  const { recoveryCodes } = (await confirm(client, first)).body;
  function next() {
    app.clock.advance(MINUTE);
    return codeFor(secret, app.clock.now());
  }
  return { secret, first, recoveryCodes, next };
}

describeOnEachDatabase('a second factor', ({ startApp }) => {
  it('changes nothing until it is confirmed, and then takes each code once', async () => {
    const app = await startApp({ COMPANY_NAME: 'Example: Works' });
    const owner = await joinAsOwner(app);
    expect((await offer(owner, { password: 'a guess' })).body.fields).toHaveProperty('password');
    expect((await offer(app, OWNER)).status).toBe(401);
    const { secret, uri } = (await offer(owner, OWNER)).body;
    expect(uri).toMatch(`otpauth://totp/Example%20%20Works:owner%40example.com?`);
    expect((await confirm(owner, 'wrong')).body.fields).toHaveProperty('code');
    const elsewhere = cookieClient(app.url);
    expect((await elsewhere.signIn(OWNER)).status).toBe(200);
    expect((await confirm(elsewhere, codeFor(secret))).status).toBe(409);

    const { first, recoveryCodes, next, ...again } = await setUp(app, owner, OWNER);
    expect(again.secret).toBe(secret);
    expect(await elsewhere.user()).toBeNull();
    const asked = await signIn(app, OWNER);
    expect([asked.status, asked.body.code]).toEqual([401, 'code-required']);
    expect(asked.headers.getSetCookie()).toEqual([]);
    expect((await signIn(app, OWNER, first)).status).toBe(400);

    const code = next().replace(/^.../, '$& ');
    const other = await startApp(app.settings, { startsAt: app.clock.now() });
    const both = await Promise.all([app, other].map((one) => signIn(one, OWNER, code)));
    expect(both.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 400]);

    const [recovery] = recoveryCodes;
    const misread = recovery.replaceAll('O', '0').replaceAll('-', ' ').toLowerCase();
    expect((await signIn(app, OWNER, misread)).status).toBe(200);
    expect((await signIn(app, OWNER, recovery)).status).toBe(400);
    expect(await factorOf(owner)).toEqual({ isOn: true, isRequired: false, recoveryCodesLeft: 9 });

    const stored = JSON.stringify(await app.db.selectFrom('users').selectAll().execute());
    expect(stored).not.toMatch(recoveryCodes[1].replaceAll('-', ''));
    expect(app.logged()).not.toContain(secret);
    expect(await audited(app)).toEqual([
      'Test Owner: Signed in with the first-run link.',
      'Test Owner: Signed in with a password.',
      'Test Owner: Set up a second factor.',
      'Test Owner: Signed in with a password and a code from the app.',
      'Test Owner: Signed in with a password and a recovery code.',
    ]);
  });

  it('stops guesses from anywhere, yet lets a recovery code in', { tags: 'slow' }, async () => {
    const app = await startApp({ TRUST_PROXY: '1' });
    const { secret, next, recoveryCodes } = await setUp(app, await joinAsOwner(app), OWNER);
    const [brief, daily] = CODE_LIMITS;
    const stale = codeFor(secret, new Date(Date.now() - DAY));
    const guess = async (_, at) => {
      const client = cookieClient(app.url, { 'X-Forwarded-For': `192.0.2.${at}` });
      return (await client.signIn({ ...OWNER, code: stale })).status;
    };

    for (let guessed = 0; guessed < daily.limit; guessed += brief.limit) {
      const statuses = await Promise.all(Array.from({ length: brief.limit + 1 }, guess));
      expect(statuses.sort((a, b) => a - b)).toEqual([...Array(brief.limit).fill(400), 429]);
      app.clock.advance(brief.windowMs);
    }
    expect((await signIn(app, OWNER, next())).body.message).toMatch(/recovery code.* 2\d hours/);
    expect((await signIn(app, OWNER, recoveryCodes[0])).status).toBe(200);
    expect((await signIn(app, OWNER, next())).status).toBe(200);
  });

  it('is asked for by a password link too, which a wrong code does not use up', async () => {
    const app = await startApp();
    const owner = await joinAsOwner(app);
    const { next } = await setUp(app, owner, OWNER);
    const { url } = (await app.desk('/team/members/1/reset-link', { method: 'POST' })).body;
    const accept = (code) =>
      cookieClient(app.url).accept(url, { password: 'a new one here', code });
    const json = { token: new URL(url).hash.slice(1) };

    expect((await app.request('/api/account-links/inspect', { json })).body.needsCode).toBe(true);
    expect((await accept()).body.code).toBe('code-required');
    expect((await accept('not a code')).status).toBe(400);
    expect(await owner.user()).not.toBeNull();
    expect((await accept(next())).status).toBe(200);
    expect(await owner.user()).toBeNull();
    expect((await app.desk('/team/invitations', { json: OWNER })).status).toBe(409);
  });

  it('once required, holds open sessions and newcomers until they have one', async () => {
    const app = await startApp();
    const owner = await joinAsOwner(app);
    const recruiter = await joinByInvitation(app, owner);
    const statusFor = async (client) => (await client.desk('/applications')).status;
    expect((await requireIt(owner)).status).toBe(409);
    const { next } = await setUp(app, owner, OWNER);
    expect((await requireIt(owner)).status).toBe(204);
    const newcomer = await joinByInvitation(app, owner, { ...OWNER, email: 'new@example.com' });

    expect(await Promise.all([owner, app, recruiter, newcomer].map(statusFor))).toEqual([
      200, 200, 401, 401,
    ]);
    expect(await factorOf(recruiter)).toMatchObject({ isOn: false, isRequired: true });
    await setUp(app, recruiter, RECRUITER);
    expect(await statusFor(recruiter)).toBe(200);
    const removal = await owner.request(`${OWN}/removal`, { json: { ...OWNER, code: next() } });
    expect(removal.status).toBe(409);

    expect((await owner.desk('/team/members/1/second-factor', DELETE)).status).toBe(409);
    expect((await owner.desk('/team/members/2/second-factor', DELETE)).status).toBe(204);
    expect(await recruiter.user()).toBeNull();
    expect((await recruiter.signIn(RECRUITER)).status).toBe(200);
    expect(await statusFor(recruiter)).toBe(401);

    const openServices = async () => app.services;
    await resetFactorCommand.run({ args: [OWNER.email], openServices, print() {} });
    expect(await owner.user()).toBeNull();
    expect((await app.desk('/team')).body).toMatchObject({
      isSecondFactorRequired: true,
      members: Array(3).fill({ hasSecondFactor: false }),
    });
    expect(await audited(app)).toEqual(
      expect.arrayContaining([
        'Test Owner: Made a second factor required.',
        'Test Owner: Reset the second factor of Test Recruiter.',
        'Command line: Reset the second factor of Test Owner.',
      ]),
    );
  });

  it('is moved, given new codes or turned off only with a code', async () => {
    const app = await startApp();
    const owner = await joinAsOwner(app);
    const old = await setUp(app, owner, OWNER);
    const ask = (path, code) => owner.request(`${OWN}/${path}`, { json: { ...OWNER, code } });
    expect((await ask('offer')).body.code).toBe('code-required');

    const moved = await setUp(app, owner, { ...OWNER, code: old.recoveryCodes[0] });
    expect((await ask('removal', old.next())).status).toBe(400);
    const { recoveryCodes } = (await ask('recovery-codes', moved.next())).body;
    expect((await ask('removal', moved.recoveryCodes[0])).status).toBe(400);
    expect((await ask('removal', recoveryCodes[0])).status).toBe(204);
    expect(await factorOf(owner)).toMatchObject({ isOn: false, recoveryCodesLeft: 0 });
  });
});

it(
  'a restore keeps the factor, the rule and used codes, in either order',
  { tags: 'slow' },
  async () => {
    let app = await startApp();
    const owner = await joinAsOwner(app);
    const before = await backUp(app);
    const { recoveryCodes } = await setUp(app, owner, OWNER);
    await requireIt(owner);
    const after = await backUp(app);
    await signIn(app, OWNER, recoveryCodes[0]);

    for (const [used, backup] of [before, after].entries()) {
      await app.stop();
      await run(['restore', backup], app.settings);
      app = await startApp(app.settings);
      expect((await app.desk('/team')).body.isSecondFactorRequired).toBe(true);
      expect((await signIn(app, OWNER, recoveryCodes[used])).status).toBe(400);
      expect((await signIn(app, OWNER, recoveryCodes[used + 1])).status).toBe(200);
    }
  },
);

describeOnEachDatabase('a weak password', ({ startApp }) => {
  it('is refused to a form that asks for that, and taken from a program', async () => {
    const app = await startApp({ COMPANY_NAME: 'Zyxwell Freightways' });
    const owner = cookieClient(app.url);
    const join = (more) => owner.accept(linkIn(app.notices.join('\n')), { ...OWNER, ...more });
    const weak = ['password123', 'P@ssw0rd123!', 'qwertyuiop12', '1234567890', 'ab'.repeat(100)];
    for (const password of [...weak, OWNER.email, 'Freightways2027', 'Hirebell123']) {
      const { body } = await join({ password, refuseWeak: true });
      expect(body.fields?.password, password).toMatch(/too easy to guess/);
    }
    expect((await join({ password: 'password123' })).status).toBe(200);

    const change = (password) =>
      owner.desk('/account/password', {
        method: 'PUT',
        json: { currentPassword: 'password123', password, refuseWeak: true },
      });
    expect((await change('Password1234')).status).toBe(400);
    expect((await change(OWNER.password)).status).toBe(204);
  });
});
