/**
 * WebKit puts a page into the back/forward cache together with its open transactions and locks,
 * and they then block every later page of the origin. So whatever holds one lets go when the page
 * falls asleep, and takes none until it wakes. A worker never sleeps in this way.
 */
let stretch = new AbortController();
const sleepers: (() => void)[] = [];

function wake() {
  if (stretch.signal.aborted) stretch = new AbortController();
  for (const resolve of sleepers.splice(0)) resolve();
}

if ('document' in globalThis) {
  // Captured, because `freeze` and `resume` are fired at the document and do not bubble.
  for (const type of ['pagehide', 'freeze']) addEventListener(type, () => stretch.abort(), true);
  for (const type of ['pageshow', 'resume']) addEventListener(type, wake, true);
}

/** Runs `work` while the page is awake, and calls `letGo` if it falls asleep meanwhile. */
export async function whileAwake<Result>(
  work: () => Promise<Result>,
  letGo: () => void,
): Promise<Result> {
  while (stretch.signal.aborted) await new Promise<void>((resolve) => sleepers.push(resolve));
  const { signal } = stretch;
  signal.addEventListener('abort', letGo);
  try {
    return await work();
  } finally {
    signal.removeEventListener('abort', letGo);
  }
}
