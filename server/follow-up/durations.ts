export const SECOND = 1_000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const after = (time: Date | string, ms: number) => new Date(new Date(time).getTime() + ms);

export const since = (time: Date | string, now: Date) => now.getTime() - new Date(time).getTime();

function doublingDelays(first: number, longest: number, total: number): number[] {
  const delays: number[] = [];
  for (let sum = 0, delay = first; sum < total; delay = Math.min(delay * 2, longest)) {
    delays.push(delay);
    sum += delay;
  }
  return delays;
}

export const RETRIES_OVER_THREE_DAYS = doublingDelays(5 * SECOND, 3 * HOUR, 3 * DAY);
