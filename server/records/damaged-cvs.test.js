import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { startScene } from '../../tests/destinations/scene.js';
import { damageCv } from '../../tests/backup/damage.js';
import { makePdf } from '../../tests/support/documents.js';
import { describeOnEachDatabase } from '../../tests/support/test-app.js';
import { describeCv } from '../destinations/webhook/cv-links.ts';
import { findCv } from './cvs.ts';

describeOnEachDatabase('a damaged CV', ({ startApp }) => {
  test('leaves by no way, and is named until it is erased, while the others are zipped', async () => {
    const app = await startApp();
    await app.runner.stop(0);
    const whole = await makePdf('Whole');
    const large = await makePdf('Large', { size: 1_200_000 });
    for (const cv of [large, whole, large]) await app.apply({ cv });
    await damageCv(app.db, 1);
    await app.db.deleteFrom('cv_chunks').where('cv_id', '=', 3).where('position', '=', 1).execute();

    const linked = new URL((await describeCv(app.services, await findCv(app.db, 1))).url).pathname;
    for (const answer of [
      await app.desk('/applications/1/cv'),
      await app.desk('/applications/1/cv/view'),
      await app.desk('/cvs/1'),
      await app.request(linked),
    ]) {
      expect(answer).toMatchObject({ status: 500 });
      expect(answer.body.message).toContain('damaged');
    }

    const files = unzipSync((await app.desk('/export/applications.zip')).body);
    const cvs = Object.keys(files).filter((path) => path.startsWith('cvs/'));
    expect(cvs.map((path) => Buffer.from(files[path]))).toEqual([whole]);
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(['MISSING application 1.txt', 'MISSING application 3.txt']),
    );

    const causes = async () =>
      (await app.desk('/follow-up/health')).body.failing.map(({ cause }) => cause).join();
    expect(await causes()).toContain('The CVs of applications 1 and 3 are damaged');
    for (const id of [1, 3]) await app.desk(`/applications/${id}`, { method: 'DELETE' });
    expect(await causes()).toBe('');
  });

  test('reaches no ATS', async () => {
    const { app, ...scene } = await startScene(startApp);
    const names = ['greenhouse', 'ashby'];
    for (const name of names) await scene.setRules(name, 'by-hand');
    const id = await scene.apply();
    await damageCv(app.db, 1);
    for (const name of names) {
      await scene.send(name, [id]);
      const { state, problem } = await scene.stateIn(name, id);
      expect([state, problem]).toEqual(['failed', expect.stringContaining('CV is damaged')]);
    }
  });
});
