import * as z from 'zod/mini';
import { defineFeature } from '../../feature.ts';

export const erasure = defineFeature({ settings: z.object({}) });
