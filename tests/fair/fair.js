import { isDeepStrictEqual } from 'node:util';
import { createOpening, DRIVER } from '../openings/samples.js';
import { sha256 } from '../support/documents.js';
import { withCleanUp } from '../support/with-clean-up.js';
import { chanceFor } from './chance.js';
import { startDeployment } from './deployment.js';
import { startTablet } from './tablet.js';
import { dealTroubles } from './troubles.js';
import { buildWithout } from './weakened-build.js';

const SYNC_DEADLINE_MS = 15 * 60_000;

/** Holds what the desk has against what the tablets promised, by the CVs as downloaded. */
async function audit(server, people, eventId) {
  const stored = await server.applications();
  const tally = { lost: 0, doubled: 0, wrongCv: 0, wrongAnswers: 0 };
  for (const person of people) {
    const copies = stored.filter(({ name }) => name === person.name);
    if (copies.length === 0) tally.lost++;
    if (copies.length > 1) tally.doubled++;
    for (const { applicationId } of copies) {
      if (sha256(await server.cvOf(applicationId)) !== person.sha256) tally.wrongCv++;
      const { opening, answers } = (await server.desk(`/applications/${applicationId}`)).body;
      const kept = [opening?.title, answers.map(({ answer }) => answer)];
      if (!isDeepStrictEqual(kept, [person.opening, person.answers])) tally.wrongAnswers++;
    }
  }
  const underEvent = (await server.desk(`/applications?event=${eventId}`)).body.total;
  const isWhole = stored.length === people.length && underEvent === people.length;
  return {
    saved: people.length,
    withAnswers: people.filter(({ opening }) => opening).length,
    photographed: people.filter(({ isOnPaper }) => isOnPaper).length,
    stored: stored.length,
    ...tally,
    underEvent,
    passed: isWhole && Object.values(tally).every((count) => count === 0),
  };
}

/** A whole career fair: tablets collect offline, then sync through every fault that we know of. */
export function runFair({
  seed,
  tablets,
  each,
  restarts,
  kills,
  postgres,
  without,
  say = () => {},
}) {
  return withCleanUp(async (onEnd) => {
    const root = without && (await buildWithout(without, onEnd));
    const deployment = await startDeployment({ postgres, root }, onEnd);
    const [server] = deployment.servers;
    const event = await server.desk('/events', { json: { name: 'Test Fair', timeZone: 'UTC' } });
    const { eventId, pairingCode } = event.body;
    const { openingId } = await createOpening(server, DRIVER);
    const offer = { openingIds: [openingId], questions: [], country: null };
    await server.desk(`/events/${eventId}/offer`, { method: 'PUT', json: offer });

    say(`Setting up ${tablets} tablets`);
    const stand = [];
    for (let number = 1; number <= tablets; number++) {
      const name = `Tablet ${number}`;
      const chance = chanceFor(seed, name);
      stand.push(await startTablet({ name, url: deployment.url, pairingCode, chance }, onEnd));
    }

    say(`Taking ${each} applications on each, offline, with ${restarts} restarts`);
    const people = (
      await Promise.all(stand.map((tablet) => tablet.workOffline(each, restarts)))
    ).flat();

    say('Syncing through faults');
    const chance = chanceFor(seed, 'network');
    const troubles = dealTroubles({ applications: people.length, kills, chance, deployment });
    await Promise.all(stand.map((tablet) => tablet.syncThrough(troubles.fault, SYNC_DEADLINE_MS)));
    await troubles.repaired();

    return { ...(await audit(server, people, eventId)), faults: troubles.played };
  });
}
