import * as z from 'zod/mini';
import { defineFeature } from '../../feature.ts';
import { addToIndex, removeFromIndex } from './search-index.ts';

export const search = defineFeature({
  settings: z.object({}),
  create: () => ({
    hooks: { stored: (trx, { key }) => addToIndex(trx, key), erasing: removeFromIndex },
  }),
});
