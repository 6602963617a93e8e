import type { RestoreStep } from '../store/restore-step.ts';
import type { OpeningTables } from './tables.ts';

/** Tablets hold the newer questions, so their answers must find them after a restore. */
export const restoreOpenings: RestoreStep<OpeningTables> = {
  what: 'openings',
  needsSameInstallation: true,
  tables: ['openings', 'opening_versions', 'offer_versions'],

  /** Where both databases edited one, the merged version may not be the highest. It becomes so. */
  async carry({ to }) {
    for (const { id, version } of await to.selectFrom('openings').selectAll().execute()) {
      const ofOpening = to.selectFrom('opening_versions').selectAll().where('opening_id', '=', id);
      const [current, ...later] = await ofOpening
        .where('version', '>=', version)
        .orderBy('version')
        .execute();
      const highest = later.at(-1);
      if (!current || !highest) continue;
      const next = { version: highest.version + 1 };
      await to
        .insertInto('opening_versions')
        .values({ ...current, ...next })
        .execute();
      await to.updateTable('openings').set(next).where('id', '=', id).execute();
    }
  },
};
