import { setTimeout as delay } from 'node:timers/promises';
import { faults } from '../support/fault-proxy.js';

/**
 * Deals a shuffled deck of faults to the uploads as they come. It holds fewer clean passes than
 * there are applications, so the tablets cannot finish before every card has been played.
 */
export function dealTroubles({ applications, kills, chance, deployment }) {
  const { servers, cluster } = deployment;
  let repairs = Promise.resolve();

  /** Strikes within a few milliseconds of the upload: before, during or just after its commit. */
  const midUpload = (strike) => async (exchange) => {
    const afterMs = chance.below(40);
    await (repairs = repairs.then(async () => {
      const passing = faults.pass(exchange).catch(() => exchange.request.socket.destroy());
      await delay(afterMs);
      await Promise.all([strike(), passing]);
    }));
  };

  const kinds = {
    'lost reply': faults.loseReply,
    'cut body': (exchange) => faults.cutBody(chance.below(95) / 100)(exchange),
    'dropped connection': faults.drop,
    429: faults.rateLimited(1),
    500: faults.serverError,
    'portal page': faults.portal,
    'portal redirect': faults.portalRedirect,
  };
  const killServer = midUpload(async () => {
    const server = servers[chance.below(servers.length)];
    await server.kill();
    await server.start();
  });

  const copies = (count, name, fault) => Array.from({ length: count }, () => ({ name, fault }));
  const deck = chance.shuffled([
    ...Object.entries(kinds).flatMap((kind) => copies(Math.ceil(applications / 12), ...kind)),
    ...copies(kills, 'kill -9', killServer),
    ...copies(Math.max(0, Math.floor(applications * 0.8) - kills), 'pass', faults.pass),
  ]);
  if (cluster) {
    const fault = midUpload(() => cluster.crash().then(cluster.start));
    deck.splice(deck.length / 2, 0, { name: 'database restart', fault });
  }

  const played = {};
  return {
    played,
    repaired: () => repairs,
    fault: async (exchange) => {
      const { name, fault } = deck.shift() ?? { name: 'pass', fault: faults.pass };
      played[name] = (played[name] ?? 0) + 1;
      await fault(exchange);
    },
  };
}
