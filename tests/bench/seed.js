import { randomUUID } from 'node:crypto';
import { createApp } from '../../dist/server/app.js';
import { updateIndex } from '../../dist/server/search/search-index.js';
import { acceptApplication } from '../../dist/server/intake/accept-application.js';
import { makePdf, sha256 } from '../support/documents.js';
import { makeScratchFolder } from '../support/scratch.js';
import { startServer } from '../support/server-process.js';

export const RARE_WORD = 'campanology';
const RARE_COUNT = 5;
const BATCH = 500;

/** 150 words out of 20,000, the first of them far the commonest, as in real text. */
function textFor(number, count) {
  const words = Array.from(
    { length: 150 },
    () => `w${Math.floor(20_000 ** Math.random()).toString(36)}`,
  );
  if (number % (count / RARE_COUNT) === 0) words.push(RARE_WORD);
  return words.join(' ');
}

/**
 * A running server with this many applications. They go through the real intake, though without
 * HTTP, and each CV's text is written in as if it had been read.
 */
export async function startSeededServer({ count, cvBytes }, onEnd) {
  const folder = makeScratchFolder('seeded');
  onEnd(folder.remove);
  const environment = { DATA_DIR: folder.path };
  const { services } = await createApp({ environment });
  const bytes = await makePdf('Seeded', { size: cvBytes });
  const cv = { name: 'cv.pdf', format: 'pdf', sha256: sha256(bytes), bytes };
  const uploaded = { ...cv, open: (work) => work({ ok: true, cv }) };

  for (let first = 0; first < count; first += BATCH) {
    const numbers = Array.from({ length: BATCH }, (_, index) => first + index);
    const keys = numbers.map(() => randomUUID());
    await Promise.all(
      numbers.map((number, index) => {
        const fields = {
          name: `Tester ${number}`,
          email: `tester${number}@example.com`,
          phone: `+1 202 5${String(number).padStart(6, '0')}`,
        };
        return acceptApplication(
          services,
          { key: keys[index], sender: { kind: 'anyone' } },
          { fields, cv: uploaded },
        );
      }),
    );
    await services.store.transaction(async (trx) => {
      const cvs = await trx
        .selectFrom('cvs')
        .select('id')
        .where('submission_key', 'in', keys)
        .execute();
      await trx
        .insertInto('cv_texts')
        .values(cvs.map(({ id }, index) => ({ cv_id: id, text: textFor(numbers[index], count) })))
        .execute();
      for (const key of keys) await updateIndex(services, { trx, key });
      await trx
        .updateTable('jobs')
        .set({ state: 'done' })
        .where('submission_key', 'in', keys)
        .execute();
    });
  }
  await services.store.close();

  const server = await startServer(environment);
  onEnd(server.dispose);
  return server;
}
