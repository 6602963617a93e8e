import { setImmediate as nextTurn } from 'node:timers/promises';

/** A turn of the event loop that is over this soon found nothing to do. */
const IDLE_TURN_MS = 0.1;
/** So that long work still moves on a server that is never idle. */
const MAX_TURNS = 8;
/** About what an application takes to store, so that waiting out a slice at most doubles that. */
const SLICE_MS = 2;

/**
 * For long work to call between its steps. An upload takes several turns of the event loop, and
 * would wait for a step in each of them if the work yielded for only one.
 */
export async function giveWay(): Promise<void> {
  // The rest of this turn may not look at the sockets at all.
  await nextTurn();
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const began = performance.now();
    await nextTurn();
    if (performance.now() - began < IDLE_TURN_MS) return;
  }
}

/** Does `work` for the items in order, and gives way whenever it has taken a slice of time. */
export async function mapGivingWay<Item, Result>(
  items: Item[],
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let began = performance.now();
  for (const item of items) {
    if (performance.now() - began > SLICE_MS) began = await giveWay().then(() => performance.now());
    results.push(work(item));
  }
  return results;
}
