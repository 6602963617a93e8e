import { expect, test } from 'vitest';
import { MESSAGE } from '../support/api-client.js';
import { describeOnEachDatabase } from '../support/test-app.js';
import { once, startScene } from './scene.js';
import { loseReply } from './stand-in.js';

describeOnEachDatabase('HubSpot', ({ startApp }) => {
  test('a message is one contact and one note, of text, whichever reply is lost', async () => {
    const { app, hubspot, ...scene } = await startScene(startApp);
    const message = '<a href="https://example.com">Hello</a> &amp;\nSource: Elsewhere';
    for (const [at, write] of hubspot.writes.entries()) {
      once(hubspot, write, loseReply);
      await app.contact({ name: 'Dr. Tess van Test', email: `tess+${at}@example.com`, message });
      await scene.pass();
    }
    await scene.apply();
    const quoted =
      '<br>&gt; &lt;a href="https://example.com"&gt;Hello&lt;/a&gt; &amp;amp;<br>&gt; Source: Elsewhere';
    const notes = [expect.stringContaining(quoted)];
    expect(hubspot.people()).toEqual(
      [0, 1].map((at) => ({ email: `tess+${at}@example.com`, notes })),
    );
    expect(hubspot.contacts[0].properties).toMatchObject({
      firstname: 'Tess',
      lastname: 'van Test',
    });
  });

  test('what sales staff corrected stays, even if they create the contact meanwhile', async () => {
    const { app, hubspot, ...scene } = await startScene(startApp);
    const properties = { email: MESSAGE.email, firstname: 'Corrected', lastname: 'Name' };
    once(hubspot, hubspot.writes[0], (act) => {
      hubspot.contacts.push({ id: '7', properties: { ...properties } });
      return act();
    });
    await scene.settled(app.contact());
    await scene.settled(app.contact({ name: 'another spelling' }));
    expect(hubspot.contacts).toEqual([{ id: '7', properties }]);
    expect(hubspot.people()[0].notes).toHaveLength(2);
  });
});
