import { startAshby } from './ashby-stand-in.js';
import { startGreenhouse } from './greenhouse-stand-in.js';
import { startHubspot } from './hubspot-stand-in.js';

/** The three on loopback, and the settings that point at them. */
export async function startProviders() {
  const all = await Promise.all([startGreenhouse(), startAshby(), startHubspot()]);
  const [greenhouse, ashby, hubspot] = all;
  return {
    all,
    greenhouse,
    ashby,
    hubspot,
    settings: Object.assign({}, ...all.map(({ settings }) => settings)),
    violations: () => all.flatMap(({ violations }) => violations),
    close: () => all.forEach((standIn) => standIn.close()),
  };
}

/** Ties the general application to the job "Talent pool", beside any other `ties`. */
export async function setRules(server, providers, name, when, ties = []) {
  const general = { openingId: null, job: providers[name].jobs.pool };
  const json = { when, ties: [general, ...ties] };
  const { status, body } = await server.desk(`/connectors/${name}/rules`, { method: 'PUT', json });
  if (status !== 200) throw new Error(`The rules were refused: ${JSON.stringify(body)}`);
  return body;
}
