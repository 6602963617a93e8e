import { turnOf } from './attempt.ts';
import type { Entry } from './entry.ts';
import { backOffMs, remainingWaitMs } from './timing.ts';

interface Slot {
  turn: string;
  dueAt: number;
  triedAt: number;
  /** Attempts within this turn: more than one only while storage cannot record their outcome. */
  tries: number;
}

/** When each entry is due, on the monotonic clock, which no change of the date can move. */
export function createSchedule() {
  const slots = new Map<string, Slot>();
  let restUntil = 0;

  function slotOf(entry: Entry): Slot {
    const known = slots.get(entry.key);
    if (known?.turn === turnOf(entry)) return known;
    const slot = {
      turn: turnOf(entry),
      dueAt: performance.now() + (entry.stall ? remainingWaitMs(entry.stall, Date.now()) : 0),
      triedAt: known?.triedAt ?? 0,
      tries: 0,
    };
    slots.set(entry.key, slot);
    return slot;
  }

  /** Longest untried first, so that entries which always fail cannot starve the others. */
  function inTurn(entries: Entry[]): Entry[] {
    return [...entries].sort((a, b) => slotOf(a).triedAt - slotOf(b).triedAt);
  }

  return {
    tried(entry: Entry) {
      const slot = slotOf(entry);
      slot.triedAt = performance.now();
      slot.dueAt = slot.triedAt + backOffMs(++slot.tries);
    },

    restFor(ms: number) {
      restUntil = performance.now() + ms;
    },

    plan(waiting: Entry[]): { due: Entry[]; nextInMs: number } {
      const waits = waiting.map((entry) => ({
        entry,
        ms: Math.max(slotOf(entry).dueAt, restUntil) - performance.now(),
      }));
      return {
        due: inTurn(waits.filter(({ ms }) => ms <= 0).map(({ entry }) => entry)),
        nextInMs: Math.min(...waits.map(({ ms }) => ms).filter((ms) => ms > 0)),
      };
    },
  };
}
