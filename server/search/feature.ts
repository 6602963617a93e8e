import * as z from 'zod/mini';
import { defineFeature } from '../feature.ts';
import { cvTextRoute } from './cv-text.ts';
import { createCvReading, READ_CV_JOB } from './read-cv-job.ts';
import { addToIndex, removeFromIndex, updateIndex } from './search-index.ts';

export const search = defineFeature({
  settings: z.object({}),
  create(services) {
    const reading = createCvReading(services);
    return {
      routes: [cvTextRoute(services)],
      jobs: { [READ_CV_JOB]: reading.handler },
      hooks: {
        stored: (trx, { key }) => addToIndex(trx, key),
        cvAdded: reading.queue,
        changed: updateIndex,
        erasing: removeFromIndex,
      },
      stop: async () => reading.stop(),
    };
  },
});
