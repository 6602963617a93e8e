import { expect, onTestFinished } from 'vitest';
import { splitLocale } from '../../server/contract/locales.ts';
import { ownLinkIn } from './mail-server.js';
import { CONSENT, startOutside } from './outside.js';
import { endCall, sendReport } from './vapi-stand-in.js';

/** In New York, where the numbers of `numbered` are. */
export const MIDDAY = '2027-03-02T12:00:00-05:00';

export const numbered = (n) => ({
  phone: `+1 202 555 01${String(n).padStart(2, '0')}`,
  email: `applicant${n}@example.com`,
});

/**
 * The app at midday with every outside service on, and the steps that tests share.
 * `settings` may be a function of the services.
 */
export async function startScene(startApp, settings = {}, { startsAt = MIDDAY, lines } = {}) {
  const outside = await startOutside({ now: () => app.clock.now(), lines });
  onTestFinished(outside.close);
  const own = typeof settings === 'function' ? await settings(outside) : settings;
  const app = await startApp({ ...outside.settings, ...own }, { startsAt });
  const followUp = async (id) => (await app.desk(`/follow-up/records/${id}`)).body;

  const instances = [app];
  const settle = () => Promise.all(instances.map(({ runner }) => runner.drain()));

  return {
    ...outside,
    app,
    followUp,
    screening: async (id) => (await followUp(id)).screening,

    /** Applies with consent, lets the jobs run, and gives the application's number. */
    async apply(fields, options) {
      const { status, body } = await app.apply({ ...CONSENT, ...fields }, options);
      expect(status).toBe(201);
      await settle();
      return body.applicationId;
    },

    /** Starts another instance on the same database and the same clock. */
    async addInstance() {
      const other = await startApp(app.settings, { startsAt: app.clock.now() });
      other.clock.set(app.clock.now());
      instances.push(other);
      return other;
    },

    async pass(ms) {
      // Moving the clock under a running job would make its lease lapse.
      await settle();
      for (const { clock } of instances) clock.advance(ms);
      await settle();
    },

    /** Ends the latest call, and reports it. */
    async finishCall(how, call = outside.vapi.calls.at(-1)) {
      expect(await sendReport(call, endCall(call, how))).toBe(200);
      await settle();
    },

    async act(path, json, method = 'POST') {
      const answer = await app.desk(`/follow-up${path}`, { json, method });
      await settle();
      return answer;
    },

    /** Presses a button on the page that the first email to this address links to. */
    useLink: (action, email) =>
      app.request(`${apiPathOf(ownLinkIn(outside.mail.to(email)[0]))}/${action}`, {
        method: 'POST',
      }),

    async timeline(id) {
      const { body } = await app.desk(`/applications/${id}`);
      return body.timeline.map(({ summary }) => summary);
    },
  };
}

/** The API behind the link in an email. */
export const apiPathOf = (link) => `/api${splitLocale(new URL(link).pathname).path}`;
