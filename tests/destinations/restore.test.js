/** @module-tag slow */
import { expect, test } from 'vitest';
import { runHirebell } from '../support/server-process.js';
import { freshDatabase, startApp } from '../support/test-app.js';
import { startScene } from './scene.js';

test.for(['over its database', 'on an empty disk'])(
  'a restore %s creates nobody twice',
  async (where) => {
    const { app, greenhouse, ashby, ...scene } = await startScene(startApp);
    const names = ['greenhouse', 'ashby'];
    for (const name of names) await scene.setRules(name, 'by-hand');
    const id = await scene.apply();
    const backup = /to (.+)\n/.exec((await runHirebell(['backup'], app.settings)).stdout)[1];
    for (const name of names) await scene.send(name, [id]);
    const before = [greenhouse.people(), ashby.people()];
    expect(before.flat()).toHaveLength(2);
    await app.stop();

    const isCarried = where === 'over its database';
    const settings = { ...app.settings, ...(!isCarried && (await freshDatabase())) };
    expect((await runHirebell(['restore', backup], settings)).code).toBe(0);
    const restored = await startApp(settings);
    for (const name of names) {
      const { body } = await restored.desk(`/connectors/${name}/handovers`, {
        json: { ids: [id] },
      });
      expect(body.queued).toBe(isCarried ? 0 : 1);
    }
    await restored.runner.drain();
    expect((await restored.desk(`/sent-to?ids=${id}`)).body.sentTo).toEqual([
      'Greenhouse',
      'Ashby',
    ]);
    expect([greenhouse.people(), ashby.people()]).toEqual(before);
  },
);
