import { useState } from 'react';
import { pageSender } from '../../../app/offline/page-sender.ts';
import type { Progress } from '../../../sw/outbox/sender.ts';
import { useTask } from '../../layout/use-task.ts';
import { checkInNow } from '../../pairing/check-in.ts';

export function useSync() {
  const { busy, run } = useTask();
  const [progress, setProgress] = useState<Progress>({ done: 0, total: 0 });
  const [hasRun, setHasRun] = useState(false);

  async function sync() {
    setProgress({ done: 0, total: 0 });
    await pageSender.sendNow({ onProgress: setProgress });
    await checkInNow();
    setHasRun(true);
  }

  return { progress: busy ? progress : null, hasRun, start: () => run(sync) };
}

export type Sync = ReturnType<typeof useSync>;
