import { backup } from './backup/feature.ts';
import { erasure } from './erasure/feature.ts';
import { exporting } from './export/feature.ts';
import { desk } from './accounts/feature.ts';
import { search } from './search/feature.ts';
import { events } from './events/feature.ts';
import { followUp } from './follow-up/feature.ts';
import { intake } from './intake/feature.ts';
import { voice } from './demo/feature.ts';

/** Hooks run in this order, so follow-up sees a submission after its event is settled. */
export const FEATURES = [intake, desk, search, exporting, erasure, backup, events, voice, followUp];
