import * as z from 'zod/mini';
import { defineFeature } from '../feature.ts';

export const followUp = defineFeature({ settings: z.object({}) });
