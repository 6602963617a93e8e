/**
 * WebKit puts a page into the back/forward cache together with its open transactions and locks,
 * and they then block every later page of the origin. So whatever holds one releases it when the
 * page is frozen, and takes none until the page resumes. A worker is never frozen in this way.
 */
let untilFrozen = new AbortController();
const waitingForResume: (() => void)[] = [];

function resume() {
  if (untilFrozen.signal.aborted) untilFrozen = new AbortController();
  for (const resolve of waitingForResume.splice(0)) resolve();
}

if ('document' in globalThis) {
  // Captured, because `freeze` and `resume` are fired at the document and do not bubble.
  for (const type of ['pagehide', 'freeze'])
    addEventListener(type, () => untilFrozen.abort(), true);
  for (const type of ['pageshow', 'resume']) addEventListener(type, resume, true);
}

/** Runs `work` once the page is active, and calls `onFreeze` if the page is frozen meanwhile. */
export async function whilePageActive<Result>(
  work: () => Promise<Result>,
  onFreeze: () => void,
): Promise<Result> {
  while (untilFrozen.signal.aborted)
    await new Promise<void>((resolve) => waitingForResume.push(resolve));
  const { signal } = untilFrozen;
  signal.addEventListener('abort', onFreeze);
  try {
    return await work();
  } finally {
    signal.removeEventListener('abort', onFreeze);
  }
}
