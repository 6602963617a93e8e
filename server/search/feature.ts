import { getCvText } from '../contract/desk/search.ts';
import { defineFeature } from '../define-feature.ts';
import { currentCvParam } from '../http/record-param.ts';
import { route } from '../http/route.ts';
import type { Services } from '../services.ts';
import { withTables } from '../store/store.ts';
import { cvTextOf } from './cv-text.ts';
import { discloseTexts } from './disclose.ts';
import { numbersFound } from './find.ts';
import { enterThoseWaiting } from './first-entry.ts';
import { createCvReading } from './read-cv-jobs.ts';
import { REINDEX_JOB, reindexJob } from './reindex-job.ts';
import { explainSearch } from './results.ts';
import { addToIndex, mergeIndex, removeFromIndex, updateIndex } from './search-index.ts';
import type { SearchTables } from './tables.ts';

export const search = defineFeature({
  create(services: Services<SearchTables>) {
    const { store } = services;
    const reading = createCvReading(services);
    return {
      routes: [
        route(getCvText, async ({ ctx }) =>
          cvTextOf(store.db, (await currentCvParam(services, ctx)).id),
        ),
      ],
      jobs: { ...reading.jobs, [REINDEX_JOB]: reindexJob(services) },
      on: {
        async received(locked, { broughtCv }) {
          if (!broughtCv) await addToIndex(services, locked);
        },
        cvAdded: reading.queue,
        changed: (locked) => updateIndex(services, locked),
        notesChanged: (locked) => updateIndex(services, locked),
        erased: removeFromIndex,
      },
      async finds({ q }) {
        if (!q) return undefined;
        await enterThoseWaiting(services);
        return numbersFound(services, q);
      },
      provides: {
        cvText: (db, cvId) => cvTextOf(withTables<SearchTables>(db), cvId),
        explainSearch: explainSearch(services),
      },
      scrub: async (isFirstStep) => store.dialect !== 'sqlite' || mergeIndex(store, isFirstStep),
      discloses: discloseTexts,
      stop: async () => reading.stop(),
    };
  },
});
