import * as z from 'zod/mini';
import { defineFeature } from '../feature.ts';

export const events = defineFeature({ settings: z.object({}) });
