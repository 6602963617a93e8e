/** @module-tag slow */
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { backUp, run } from '../../tests/backup/commands.js';
import { damageCv } from '../../tests/backup/damage.js';
import { openFair, uploadByLink } from '../../tests/events/fair.js';
import { freshDatabase, startApp } from '../../tests/support/test-app.js';

const rtf = (text) => Buffer.from(`{\\rtf1 ${text}}`);
const found = async (app) => (await app.desk('/applications?q=erasedword')).body.total;

function integrityOf(path) {
  const database = new Database(path);
  const verdict = database.pragma('integrity_check', { simple: true });
  database.close();
  return verdict;
}

// The fault needs a word that one application keeps while later ones lose it.
test('a restore that erases further CVs again leaves a sound index without their words', async () => {
  const app = await startApp();
  const { tablet } = await openFair(app);
  for (const n of [1, 2, 3, 4]) {
    const key = n + randomUUID().slice(1);
    await tablet.apply({ cv: rtf(n === 1 ? 'erasedword' : 'driver'), cvName: 'cv.doc' }, key);
    await uploadByLink(app, tablet.linkFor(key), rtf(`erasedword secret${n}`), 'more.doc');
  }
  await app.runner.drain();
  expect(await found(app)).toBe(4);
  const backup = await backUp(app);
  for (const id of [2, 4, 6, 8]) await app.desk(`/cvs/${id}`, { method: 'DELETE' });
  await app.stop();

  await run(['restore', backup], app.settings);

  expect(integrityOf(join(app.settings.DATA_DIR, 'hirebell.db'))).toBe('ok');
  expect(await found(await startApp(app.settings))).toBe(1);
}, 60_000);

// 0.1.0 wrote this file, by the steps of the test above.
test.for(['upgraded', 'restored', 'backed up'])(
  '0.1.0’s damaged index is mended when %s',
  async (way) => {
    const settings = await freshDatabase();
    const file = join(settings.DATA_DIR, way === 'restored' ? 'copy.db' : 'hirebell.db');
    const fixture = new URL('../../tests/backup/damaged-index.db.gz', import.meta.url);
    writeFileSync(file, gunzipSync(readFileSync(fixture)));
    expect(integrityOf(file)).toContain('fts5');

    if (way === 'restored') await run(['restore', file], settings);
    if (way === 'backed up') {
      const output = await run(['restore', await backUp({ settings })], settings);
      expect(output).toMatch(/Brought up to date.*staff/);
      expect(output).not.toContain('Check these');
    }
    const app = await startApp(settings);

    expect(await found(app)).toBe(1);
    await app.stop();
    expect(integrityOf(join(settings.DATA_DIR, 'hirebell.db'))).toBe('ok');
  },
);

test('a damaged CV stops neither a backup nor its restore, and is mended from a whole copy', async () => {
  const app = await startApp();
  await app.runner.stop(0);
  const cvs = ['one', 'two', 'three'].map((word) => rtf(`CV number ${word}`));
  await app.apply({ cv: cvs[0], cvName: 'cv.doc' });
  const earlier = await backUp(app);
  for (const cv of cvs.slice(1)) await app.apply({ cv, cvName: 'cv.doc' });
  for (const id of [1, 3]) await damageCv(app.db, id);
  const failing = async (server) => (await server.desk('/follow-up/health')).body.failing;

  const output = await run(['backup'], app.settings);
  expect(output).toContain('The CVs of applications 1 and 3 are damaged');
  expect(await failing(app)).toMatchObject([{ id: 'cvs' }]);

  const settings = await freshDatabase();
  expect(await run(['restore', /to (.+)/.exec(output)[1]], settings)).toContain(
    '1 and 3 are damaged',
  );
  const restored = await startApp(settings);
  await restored.runner.stop(0);
  await expect(run(['mend-cvs', earlier], settings)).rejects.toThrow('application 3 is damaged');
  const original = join(settings.DATA_DIR, 'cv.doc');
  writeFileSync(original, cvs[2]);
  expect(await run(['mend-cvs', original], settings)).toBe('Mended 1 CV.');
  expect(await Promise.all([1, 2, 3].map(restored.cvOf))).toEqual(cvs);
  expect(await failing(restored)).toEqual([]);

  const decayed = readFileSync(earlier, 'latin1').replace('1 CV number one', '1 CV number 0ne');
  writeFileSync(earlier, decayed, 'latin1');
  const other = await freshDatabase();
  await expect(run(['restore', earlier], other)).rejects.toThrow('--allow-damaged-cvs');
  expect(await run(['restore', earlier, '--allow-damaged-cvs'], other)).toContain('1 is damaged');
}, 60_000);
