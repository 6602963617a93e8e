import { DAY, HOUR, SECOND } from '../contract/time.ts';

function doublingDelays(first: number, longest: number, total: number): number[] {
  const delays: number[] = [];
  for (let sum = 0, delay = first; sum < total; delay = Math.min(delay * 2, longest)) {
    delays.push(delay);
    sum += delay;
  }
  return delays;
}

export const RETRIES_OVER_THREE_DAYS = doublingDelays(5 * SECOND, 3 * HOUR, 3 * DAY);
