import * as z from 'zod/mini';
import { defineFeature } from '../../feature.ts';

export const backup = defineFeature({ settings: z.object({}) });
