/** Durations, in milliseconds. */
export const SECOND = 1_000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const after = (time: Date | string, ms: number) => new Date(new Date(time).getTime() + ms);

export const since = (time: Date | string, now: Date) => now.getTime() - new Date(time).getTime();
