import * as z from 'zod/mini';
import { defineFeature } from '../../feature.ts';

export const exporting = defineFeature({ settings: z.object({}) });
