import { expect, onTestFinished, test } from 'vitest';
import { MAX_CV_BYTES } from '../../server/contract/limits.ts';
import { APPLICATIONS_PATH } from '../../server/contract/paths.ts';
import { makePdf, sha256 } from '../support/documents.js';
import { encodedApplication, openPost } from '../support/raw-http.js';
import { startServer } from '../support/server-process.js';
import { describeOnEachDatabase, freshDatabase } from '../support/test-app.js';

describeOnEachDatabase('under strain', ({ dialect }) => {
  test.runIf(process.platform === 'linux')(
    '32 uploads of 20 MiB at once, beside 32 that stall, leave the server answering and under 400 MB',
    { tags: 'slow', timeout: 600_000 },
    async () => {
      const server = await startServer(await freshDatabase(dialect));
      onTestFinished(server.dispose);
      const cv = await makePdf('Largest', { size: MAX_CV_BYTES });
      const { body, headers } = await encodedApplication({ cv });
      const open = () =>
        openPost(server.url + APPLICATIONS_PATH, { ...headers, 'Content-Length': body.length });

      const stalled = Array.from({ length: 32 }, open);
      stalled.forEach(({ outgoing }, index) => outgoing.write(body.subarray(0, index * 200_000)));
      const uploads = Array.from({ length: 32 }, open);
      for (const { outgoing } of uploads) outgoing.end(body);

      await Promise.race(uploads.map(({ answer }) => answer));
      expect((await server.request('/api/health')).status).toBe(200);
      expect((await server.contact()).status).toBe(201);
      const answers = await Promise.all(uploads.map(({ answer }) => answer));
      for (const { outgoing } of stalled) outgoing.destroy();

      expect(answers.map((answer) => answer?.status)).toEqual(uploads.map(() => 201));
      const stored = await server.applications();
      expect(stored.map((application) => application.cv.sha256)).toEqual(
        uploads.map(() => sha256(cv)),
      );
      expect(sha256(await server.cvOf(stored[0].applicationId))).toBe(sha256(cv));
      console.log(`Peak memory on ${dialect}: ${Math.round(server.peakMegabytes())} MB`);
      expect(server.peakMegabytes()).toBeLessThan(400);
    },
  );
});
