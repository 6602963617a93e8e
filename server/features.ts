import { backup } from './desk/backup/feature.ts';
import { erasure } from './desk/erasure/feature.ts';
import { exporting } from './desk/export/feature.ts';
import { desk } from './desk/feature.ts';
import { search } from './desk/search/feature.ts';
import { events } from './events/feature.ts';
import { followUp } from './follow-up/feature.ts';
import { intake } from './intake/feature.ts';
import { voice } from './voice/feature.ts';

/** Hooks run in this order, so follow-up sees a submission after its event is settled. */
export const FEATURES = [intake, desk, search, exporting, erasure, backup, events, voice, followUp];
