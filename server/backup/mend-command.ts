import { createReadStream, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { createHash } from 'node:crypto';
import type { Command, CommandContext } from '../define-feature.ts';
import { counted } from '../records/audit.ts';
import { storeChunks } from '../records/cvs.ts';
import { describeDamage, listDamagedCvs } from '../records/damaged-cvs.ts';
import { StartupError } from '../startup-error.ts';
import { explainingErrors } from './errors.ts';
import { withFile } from './files.ts';

const USAGE = '<backup or CV file>';
const SQLITE_HEADER = 'SQLite format 3';

/** What the file holds that may be this CV. Several people can have sent the same one. */
async function candidatesIn(file: string, sha256: string): Promise<Buffer[]> {
  const header = await text(createReadStream(file, { end: SQLITE_HEADER.length - 1 }));
  if (header !== SQLITE_HEADER) return [readFileSync(file)];
  return withFile(file, async ({ db }) => {
    const found: Buffer[] = [];
    const cvs = db.selectFrom('cvs').select('id').where('sha256', '=', sha256).limit(5);
    for (const { id } of await cvs.execute()) {
      const chunks = db.selectFrom('cv_chunks').select('bytes').where('cv_id', '=', id);
      found.push(Buffer.concat((await chunks.orderBy('position').execute()).map((it) => it.bytes)));
    }
    return found;
  });
}

async function mend({ args, openServices, print }: CommandContext<unknown>) {
  const [file, ...more] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!file || more.length > 0) throw new StartupError(`Usage: hirebell mend-cvs ${USAGE}`);
  const { store } = await openServices();
  let mended = 0;
  for (const { id, sha256 } of await listDamagedCvs(store.db)) {
    const whole = (await candidatesIn(file, sha256)).find(
      (bytes) => createHash('sha256').update(bytes).digest('hex') === sha256,
    );
    if (!whole) continue;
    await store.transaction(async (trx) => {
      const mark = trx.deleteFrom('damaged_cvs').where('cv_id', '=', id).returning('cv_id');
      // It may have been erased meanwhile.
      if (!(await mark.executeTakeFirst())) return;
      await trx.deleteFrom('cv_chunks').where('cv_id', '=', id).execute();
      await storeChunks(trx, id, whole);
      mended++;
    });
  }
  print(`Mended ${counted(mended, 'CV')}.`);
  const left = await listDamagedCvs(store.db);
  if (left.length > 0) throw new StartupError(`${describeDamage(left)} still. Try another file.`);
}

export const mendCommand: Command = {
  name: 'mend-cvs',
  usage: USAGE,
  summary: 'Replace damaged CVs with whole copies from the file. The server may be running.',
  run: (context) => explainingErrors('Mending', () => mend(context)),
};
