import files from 'virtual:reader-files';
import { captureError } from '../../../app/errors/error-queue.ts';
import { SECOND } from '../../../server/contract/time.ts';
import type { Picture } from '../picture/picture.ts';
import { dropCompiled, keepCompiled } from './keep-compiled.ts';
import type { Answer, Question, Tasks } from './messages.ts';
import { presumeDeath, setVerdict } from './status.ts';

/** By then the visitor has typed it all. */
const GIVE_UP_AFTER_MS = 45 * SECOND;

/**
 * Starts a worker for one photograph. Closing it ends the worker, and with it every pixel and word.
 * A failure stops scanning on this tablet. After that, or after closing, every call rejects.
 */
export function openReader() {
  const survive = presumeDeath();
  keepCompiled();
  const worker = new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' });
  const closing = new AbortController();
  const waiting = new Map<number, (answer: Answer) => void>();
  let asked = 0;
  let wasHidden = false;

  function close() {
    if (closing.signal.aborted) return;
    closing.abort();
    worker.terminate();
    survive();
    for (const [id, settle] of waiting) settle({ id, error: 'The reader was closed.' });
  }

  function fail(problem: 'failed' | 'slow', message: string) {
    if (closing.signal.aborted) return;
    close();
    // A tablet that slept was not slow.
    if (problem === 'slow' && wasHidden) return;
    dropCompiled();
    captureError(new Error(message));
    setVerdict({ problem });
  }

  function ask<Task extends keyof Tasks>(
    task: Task,
    input?: unknown,
    transfer: Transferable[] = [],
  ) {
    return new Promise<Awaited<ReturnType<Tasks[Task]>>>((resolve, reject) => {
      closing.signal.throwIfAborted();
      const id = asked++;
      const timer = setTimeout(
        () => fail('slow', `The reader timed out at ${task}.`),
        GIVE_UP_AFTER_MS,
      );
      waiting.set(id, ({ output, error }) => {
        clearTimeout(timer);
        waiting.delete(id);
        if (error === undefined) return resolve(output as never);
        reject(new Error(error));
        fail('failed', `The reader failed at ${task}: ${error}`);
      });
      worker.postMessage({ id, task, input } satisfies Question, transfer);
    });
  }

  worker.addEventListener('message', ({ data }: MessageEvent<Answer>) =>
    waiting.get(data.id)?.(data),
  );
  worker.addEventListener('error', () => fail('failed', 'The reader’s worker stopped.'));
  document.addEventListener('visibilitychange', () => (wasHidden = true), closing);
  const started = ask('start', files);
  started.catch(() => {});

  return {
    started,
    outline: (frame: Picture) => ask('outline', frame, [frame.data.buffer]),
    take: (photo: Picture) => started.then(() => ask('take', photo, [photo.data.buffer])),
    details: () => ask('details'),
    page: () => ask('page'),
    close,
  };
}

export type Reader = ReturnType<typeof openReader>;
