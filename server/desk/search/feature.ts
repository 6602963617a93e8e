import * as z from 'zod/mini';
import { defineFeature } from '../../feature.ts';

export const search = defineFeature({ settings: z.object({}) });
