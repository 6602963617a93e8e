import { useCallback } from 'react';
import type { Source } from '../../sw/outbox/entry.ts';
import { readOutbox, type Outbox } from '../../sw/outbox/read-outbox.ts';
import { useStored } from './use-stored.ts';

export function useOutbox(source: Source): Outbox | undefined {
  return useStored(useCallback(() => readOutbox(source), [source]));
}
