import * as z from 'zod/mini';
import { defineFeature } from '../feature.ts';

export const voice = defineFeature({ settings: z.object({}) });
