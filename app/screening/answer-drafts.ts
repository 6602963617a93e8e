import * as z from 'zod/mini';
import { recallInTab, rememberInTab } from '../forms/tab-memory.ts';

/** By `answerName`, so that an answer never passes to a question that was reworded. */
export type Drafts = Record<string, string>;

const draftsSchema = z.record(z.string(), z.string());

/** What this tab has typed for an application and not yet sent. */
export function recallDrafts(reference: string): Drafts {
  try {
    return draftsSchema.parse(JSON.parse(recallInTab(`answers-${reference}`) ?? '{}'));
  } catch {
    return {};
  }
}

export const rememberDrafts = (reference: string, drafts: Drafts) =>
  rememberInTab(`answers-${reference}`, JSON.stringify(drafts));
