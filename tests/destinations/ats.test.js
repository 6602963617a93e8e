/** @module-tag slow */
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../server/contract/time.ts';
import { createOpening, DRIVER } from '../openings/samples.js';
import { APPLICANT, applicationForm } from '../support/api-client.js';
import { makePdf, sha256 } from '../support/documents.js';
import { countRows, describeOnEachDatabase } from '../support/test-app.js';
import { once, startScene } from './scene.js';
import { loseReply } from './stand-in.js';

const TITLES = { greenhouse: 'Greenhouse', ashby: 'Ashby' };

describeOnEachDatabase('an ATS', ({ startApp }) => {
  describe.for(Object.keys(TITLES))('%s', (name) => {
    const title = TITLES[name];

    async function startAts(when) {
      const scene = await startScene(startApp);
      await scene.setRules(name, when);
      return { ...scene, ats: scene[name] };
    }

    test('a shortlisted person goes to their opening’s job with a note, and a late CV follows', async () => {
      const { app, ats, ...scene } = await startAts('by-hand');
      const tested = (await app.desk(`/connectors/${name}/test`, { method: 'POST' })).body;
      expect(tested).toMatchObject({ isConnected: true, message: 'Connected: 3 open jobs.' });
      expect(tested.jobs).toContainEqual(ats.jobs.driver);
      const questions = [{ id: 'why', text: 'Why this job?', type: 'text' }];
      const { openingId } = await createOpening(app, { ...DRIVER, questions });
      await scene.setRules(name, 'shortlist', [{ openingId, job: ats.jobs.driver }]);

      const answers = JSON.stringify({ why: '<b>Vans</b> & roads' });
      const email = 'Tess <Tess@example.com>';
      const id = await scene.apply({ name: 'Tess', email, openingId, answers, cv: null });
      await app.desk(`/applications/${id}/rating`, { method: 'PUT', json: { rating: 4 } });
      await scene.mark(id, 'reviewed');
      expect(await scene.stateIn(name, id)).toMatchObject({ state: 'not-sent', canSend: true });
      for (const status of ['shortlisted', 'reviewed', 'interview']) await scene.mark(id, status);

      const [{ notes }] = ats.people();
      expect(notes).toHaveLength(1);
      expect(notes[0]).toMatch(/Source: Website\nOpening: Van driver\nOutcome: .+\nRating: 4 of 5/);
      expect(notes[0]).toContain('Why this job?\n> <b>Vans</b> & roads');
      const url = name === 'ashby' ? expect.stringContaining('https://ashby.example/') : null;
      expect(await scene.stateIn(name, id)).toMatchObject({ state: 'sent', url, canSend: false });

      const cv = await makePdf('Late');
      const body = await applicationForm({ cv });
      once(ats, ats.writes.at(-1), loseReply);
      await app.request(`${await scene.ownPath(id)}/cv`, { method: 'POST', body });
      await scene.pass();
      expect(ats.people()).toEqual([
        { email: 'Tess@example.com', jobs: [ats.jobs.driver.id], cvs: [sha256(cv)], notes },
      ]);
    });

    test('whichever step is lost or fails, each thing is made once', async () => {
      const { ats, ...scene } = await startAts('arrival');
      const cv = await makePdf();
      const troubles = [loseReply, (act) => act().then(() => [502]), () => [503]];
      const expected = [];
      for (const write of ats.writes) {
        for (const trouble of troubles) {
          const email = `person${expected.length}@example.com`;
          once(ats, write, trouble);
          const id = await scene.apply({ email, cv });
          expect(await scene.stateIn(name, id)).toMatchObject({ state: 'retrying' });
          expect(await scene.failing()).toMatchObject([{ id: name, name: title, waiting: 1 }]);
          await scene.pass();
          expect(await scene.stateIn(name, id)).toMatchObject({ state: 'sent' });
          const notes = [expect.stringContaining(email)];
          expected.push({ email, jobs: [ats.jobs.pool.id], cvs: [sha256(cv)], notes });
        }
      }
      expect(ats.people()).toEqual(expected);
    });

    test('one person’s applications, sent at once and twice, make one candidate', async () => {
      const { app, ats, ...scene } = await startAts('by-hand');
      const { openingId } = await createOpening(app, DRIVER);
      await scene.setRules(name, 'by-hand', [{ openingId, job: ats.jobs.driver }]);
      const email = APPLICANT.email.toUpperCase();
      const ids = [
        await scene.apply(),
        await scene.apply({ email }),
        await scene.apply({ openingId }),
      ];
      expect(await scene.send(name, ids)).toMatchObject({ queued: 3, already: 0 });
      expect(await scene.send(name, ids)).toMatchObject({ queued: 0, already: 3 });
      await scene.pass();
      await scene.pass();
      const [person, ...others] = ats.people();
      expect(others).toEqual([]);
      expect(person.jobs.toSorted()).toEqual([ats.jobs.pool.id, ats.jobs.driver.id]);
      expect(person.notes).toHaveLength(3);
    });

    test('a refusal shows in the provider’s words, on that record alone, until Retry', async () => {
      const { app, ats, ...scene } = await startAts('arrival');
      once(ats, ats.writes.at(-1), () => ats.refusal('The file is too large'));
      const id = await scene.apply();
      await scene.pass(HOUR);
      const state = await scene.stateIn(name, id);
      expect(state).toMatchObject({ state: 'failed', isThere: true });
      expect(state.problem).toMatch(new RegExp(`^${title} .*“The file is too large”$`));
      expect(await scene.failing()).toEqual([]);

      await scene.settled(app.desk(`/follow-up/jobs/${state.jobId}/retry`, { method: 'POST' }));
      expect(ats.people()).toMatchObject([
        { cvs: [expect.any(String)], notes: [expect.any(String)] },
      ]);
    });

    test('asking for erasure stops it between two steps, and erasure says where they went', async () => {
      const { app, ats, ...scene } = await startAts('by-hand');
      const id = await scene.apply();
      const sentTo = async () => (await app.desk(`/sent-to?ids=${id}`)).body.sentTo;
      once(ats, ats.writes[0], () => ats.refusal('No'));
      await scene.send(name, [id]);
      expect(await sentTo()).toEqual([]);

      const path = `${await scene.ownPath(id)}/erasure-request`;
      once(ats, ats.writes[0], (act) => app.request(path, { method: 'POST' }).then(act));
      await scene.send(name, [id]);
      expect(await scene.send(name, [id])).toMatchObject({ queued: 0, askedForErasure: 1 });
      expect(ats.people()).toMatchObject([{ cvs: [], notes: [] }]);
      expect(await sentTo()).toEqual([title]);

      const erased = await app.desk('/erasures', { json: { email: APPLICANT.email } });
      expect(erased.body).toEqual({ applications: 1, messages: 0, sentTo: [title] });
      const [entry] = (await app.desk('/audit')).body.items;
      expect(entry.summary).toBe(`Erased a person: application ${id}. Already sent to ${title}.`);
      expect(await countRows(app.db, 'handovers')).toBe(0);
    });
  });
});
