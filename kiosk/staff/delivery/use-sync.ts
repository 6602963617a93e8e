import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { pageSender } from '../../../app/offline/page-sender.ts';
import { useSingleRun } from '../../../app/ui/use-single-run.ts';
import type { Progress } from '../../../sw/outbox/sender.ts';
import { checkInNow } from '../../pairing/check-in.ts';

export function useSync() {
  const [progress, setProgress] = useState<Progress>({ done: 0, total: 0 });
  const sync = useMutation({
    async mutationFn() {
      setProgress({ done: 0, total: 0 });
      await pageSender.sendNow({ onProgress: setProgress });
      await checkInNow();
    },
  });
  const run = useSingleRun(sync);
  return { progress: sync.isPending ? progress : null, hasRun: sync.isSuccess, start: () => run() };
}

export type Sync = ReturnType<typeof useSync>;
