import { expect, onTestFinished } from 'vitest';
import { MINUTE } from '../../server/contract/time.ts';
import { setRules, startProviders } from './providers.js';

/** The app with all three connectors on. A request that a provider would not take fails the test. */
export async function startScene(startApp, settings = {}) {
  const providers = await startProviders();
  onTestFinished(() => {
    providers.close();
    if (providers.violations().length > 0) throw new Error(providers.violations().join('\n'));
  });
  const app = await startApp({ ...providers.settings, ...settings });

  async function settled(request) {
    const answer = await request;
    await app.runner.drain();
    return answer.body;
  }

  return {
    ...providers,
    app,
    settled,
    setRules: (...choices) => setRules(app, providers, ...choices),
    async apply(fields, options) {
      const { applicationId } = await settled(app.apply(fields, options));
      expect(applicationId).toBeDefined();
      return applicationId;
    },
    send: (name, ids) => settled(app.desk(`/connectors/${name}/handovers`, { json: { ids } })),
    mark: (id, status) =>
      settled(app.desk('/applications', { method: 'PATCH', json: { ids: [id], status } })),
    stateIn: async (name, id) =>
      (await app.desk(`/handovers/${id}`)).body.items.find((item) => item.name === name),
    failing: async () => (await app.desk('/follow-up/health')).body.failing,
    /** The path of the API behind an applicant's own link. */
    async ownPath(id) {
      const { records, lookups } = app.services;
      const link = await lookups.applicantLink(
        app.db,
        await records.find(app.db, 'application', id),
      );
      return `/api${new URL(link).pathname}`;
    },
    async pass(ms = MINUTE) {
      await app.runner.drain();
      app.clock.advance(ms);
      await app.runner.drain();
    },
  };
}

/** Makes `meddle` answer the next request of this name, and that one only. */
export function once(standIn, name, meddle) {
  standIn.meddle = (request, act) => {
    if (request.name !== name) return act();
    standIn.behave();
    return meddle(act);
  };
}
