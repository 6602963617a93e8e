import { expect, it } from 'vitest';
import {
  cookieClient,
  joinAsOwner,
  joinByInvitation,
  OWNER,
  RECRUITER,
} from '../../tests/desk/accounts.js';
import { describeOnEachDatabase } from '../../tests/support/test-app.js';
import { DAY } from '../contract/time.ts';

const invite = (client, email, role) => client.desk('/team/invitations', { json: { email, role } });
const remove = (client, { userId }) => client.desk(`/team/members/${userId}`, { method: 'DELETE' });
const demote = (client, { userId }) =>
  client.desk(`/team/members/${userId}`, { method: 'PATCH', json: { role: 'recruiter' } });

describeOnEachDatabase('the team', ({ startApp }) => {
  const accept = (app, { body }, person = RECRUITER) =>
    cookieClient(app.url).accept(body.url, person);

  it('admits one recruiter for an invitation, under the invited address', async () => {
    const app = await startApp();
    const owner = await joinAsOwner(app);
    const invitation = await invite(owner, 'Recruiter@Example.com');
    expect((await owner.desk('/team')).body.invitations).toMatchObject([
      { email: RECRUITER.email },
    ]);

    const joined = await accept(app, invitation, {
      ...RECRUITER,
      email: OWNER.email,
      role: 'owner',
    });

    expect(joined.body).toMatchObject({ email: RECRUITER.email, role: 'recruiter' });
    expect((await accept(app, invitation)).status).toBe(404);
    expect((await invite(owner, RECRUITER.email)).status).toBe(409);
    expect((await owner.desk('/team')).body).toMatchObject({
      members: [{ name: OWNER.name }, { name: RECRUITER.name }],
      invitations: [],
    });
  });

  it('refuses an invitation that was withdrawn or has lapsed', async () => {
    const app = await startApp();
    const owner = await joinAsOwner(app);
    const withdrawn = await invite(owner, 'one@example.com');
    const lapsed = await invite(owner, 'two@example.com');
    const [{ invitationId }] = (await owner.desk('/team')).body.invitations;

    await owner.desk(`/team/invitations/${invitationId}`, { method: 'DELETE' });
    expect((await accept(app, withdrawn)).status).toBe(404);
    app.clock.advance(8 * DAY);
    expect((await accept(app, lapsed)).status).toBe(404);
  });

  it('shuts a removed recruiter out at once, on every instance, and keeps their notes', async () => {
    const app = await startApp();
    const owner = await joinAsOwner(app);
    const recruiter = await joinByInvitation(await startApp(app.settings), owner);
    const member = await recruiter.user();
    const { applicationId } = (await app.apply()).body;
    await recruiter.desk(`/applications/${applicationId}/notes`, { json: { text: 'A note.' } });
    const reset = await owner.desk(`/team/members/${member.userId}/reset-link`, { method: 'POST' });

    expect((await remove(owner, member)).status).toBe(204);

    expect((await recruiter.desk('/applications')).status).toBe(401);
    expect((await recruiter.signIn(RECRUITER)).status).toBe(401);
    expect((await accept(app, reset)).status).toBe(404);
    const { notes } = (await owner.desk(`/applications/${applicationId}`)).body;
    expect(notes).toMatchObject([{ author: RECRUITER.name }]);
  });

  it('never loses its last owner, even when two remove each other at once', async () => {
    const app = await startApp();
    const first = await joinAsOwner(app);
    const one = await first.user();
    expect((await remove(first, one)).status).toBe(409);
    expect((await demote(app, one)).status).toBe(409);

    const second = await joinByInvitation(await startApp(app.settings), first, RECRUITER, 'owner');
    const two = await second.user();
    await Promise.all([remove(first, two), remove(second, one)]);

    expect((await app.desk('/team')).body.members).toMatchObject([{ role: 'owner' }]);
  });

  it.each([
    ['removed', remove],
    ['demoted', demote],
  ])('ends the links that an owner made, once they are %s', async (_, oust) => {
    const app = await startApp();
    const first = await joinAsOwner(app);
    const second = await joinByInvitation(app, first, RECRUITER, 'owner');
    const wayBack = await invite(second, 'spare@example.com', 'owner');

    await oust(first, await second.user());

    expect((await accept(app, wayBack)).status).toBe(404);
  });

  it('lets the API token invite the first owner, which ends the first-run link', async () => {
    const app = await startApp();
    expect((await invite(app, RECRUITER.email)).status).toBe(409);

    expect((await accept(app, await invite(app, RECRUITER.email, 'owner'))).body.role).toBe(
      'owner',
    );

    expect(await (await joinAsOwner(app)).user()).toBeNull();
  });
});
