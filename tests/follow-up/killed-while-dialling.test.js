/** @module-tag slow */
import { expect, onTestFinished, test } from 'vitest';
import { DAY, MINUTE } from '../../server/contract/time.ts';
import { startServer } from '../support/server-process.js';
import { describeOnEachDatabase, freshDatabase } from '../support/test-app.js';
import { CONSENT, placeInDaytime } from './outside.js';
import { endCall, startVapi } from './vapi-stand-in.js';

/** Each plays the platform's side of a dial, and kills the server at one point of it. */
const CRASH_POINTS = {
  'before the platform acts': {
    isPlaced: false,
    play: (_create, kill) => kill().then(() => [500, {}]),
  },
  'after the platform has dialled': {
    isPlaced: true,
    play: (create, kill) => create() && kill().then(() => [500, {}]),
  },
  'as the answer arrives': {
    isPlaced: true,
    play(create, kill) {
      setImmediate(() => kill());
      return [201, create()];
    },
  },
};

describeOnEachDatabase('kill -9 while dialling', ({ startApp, dialect }) => {
  test.for(Object.keys(CRASH_POINTS))(
    '%s makes no second call',
    { timeout: 120_000 },
    async (point) => {
      const { isPlaced, play } = CRASH_POINTS[point];
      const vapi = await startVapi();
      onTestFinished(vapi.close);
      const { country, prefix } = placeInDaytime();
      const settings = {
        ...vapi.settings,
        ...(await freshDatabase(dialect)),
        DEFAULT_COUNTRY: country,
      };
      const server = await startServer(settings, { args: ['--api-only'] });
      onTestFinished(server.dispose);

      const killed = new Promise((resolve) => {
        vapi.onDial = (create) => play(create, () => server.kill().then(resolve));
      });
      const { applicationId } = (await server.apply({ ...CONSENT, phone: `${prefix}01` })).body;
      await killed;
      vapi.onDial = (create) => [201, create()];
      for (const call of vapi.calls) endCall(call);

      // Two instances take over, on a clock by which the dead one's lease has lapsed.
      const startsAt = new Date(Date.now() + MINUTE);
      const heirs = [
        await startApp(settings, { startsAt }),
        await startApp(settings, { startsAt }),
      ];
      for (const ms of [0, 5 * MINUTE, DAY]) {
        for (const { clock } of heirs) clock.advance(ms);
        await Promise.all(heirs.map(({ runner }) => runner.drain()));
      }
      const { screening } = (await heirs[0].desk(`/follow-up/records/${applicationId}`)).body;
      expect(screening.state).toBe(isPlaced ? 'finished' : 'unknown');
      expect(vapi.dialRequests()).toHaveLength(1);
    },
  );
});
