import { EVERY_DAY, type CallingDays } from '../../contract/follow-up/calling-days.ts';
import { DAY, MINUTE } from '../../contract/time.ts';
import { areaCodeZones } from './area-codes.ts';

export const CALLING_HOURS = { from: 9, until: 20 };
/** For a zone that the number may be in, although the applicant was seen in another. */
const WAKING_HOURS = { from: 8, until: 21 };
/** Every zone's hours begin on a quarter of an hour of UTC. */
const STEP_MS = 15 * MINUTE;

export interface Whereabouts {
  /** E.164. */
  number: string;
  country: string;
  eventZone: string | null;
  /** What the browser said, which may be no zone at all. */
  deviceZone: string | null;
}

export interface ZoneHours {
  zone: string;
  from: number;
  until: number;
}

/** A call is placed only while it is within every one of these. */
export function hoursFor({ number, country, eventZone, deviceZone }: Whereabouts): ZoneHours[] {
  const ofCountry = zonesOfCountry(country).flatMap(canonical);
  const ofAreaCode = areaCodeZones(number);
  const isInCountry = (zone: string) => ofCountry.includes(zone);
  const seenIn = [...canonical(eventZone), ...canonical(deviceZone).filter(isInCountry)];
  const isNarrowed = ofAreaCode.length === 0 && seenIn.some(isInCountry);
  return [
    ...seenIn.map((zone) => ({ zone, ...CALLING_HOURS })),
    ...(ofAreaCode.length > 0 ? ofAreaCode : ofCountry).map((zone) => ({
      zone,
      ...(isNarrowed ? WAKING_HOURS : CALLING_HOURS),
    })),
  ];
}

/** `earliest` if a call may be placed then, or else the next such time. Null if there is none. */
export function nextOpening(hours: ZoneHours[], earliest: Date, days = EVERY_DAY): Date | null {
  const isDaytime = (time: number) => hours.every((each) => isWithin(each, time));
  const daytime = hours.length > 0 ? firstTime(earliest, 2 * DAY, isDaytime) : null;
  const isOpen = (time: number) => isDaytime(time) && isCallingDay(hours, time, days);
  return daytime && firstTime(daytime, 366 * DAY, isOpen);
}

function firstTime(earliest: Date, withinMs: number, fits: (time: number) => boolean) {
  const start = earliest.getTime();
  for (let time = start; time < start + withinMs; time += STEP_MS - (time % STEP_MS)) {
    if (fits(time)) return new Date(time);
  }
  return null;
}

/** In every zone where the applicant may be. */
export function isCallingDay(hours: ZoneHours[], time: number, days: CallingDays): boolean {
  return hours.every(({ zone }) => {
    const parts = clockOf(zone).calendar.formatToParts(time);
    const { weekday, year, month, day } = Object.fromEntries(
      parts.map((part) => [part.type, part.value]),
    );
    const isSkipped = (date: string) =>
      date === `${month}-${day}` || date === `${year}-${month}-${day}`;
    return days.weekdays.some((name) => name === weekday) && !days.skippedDates.some(isSkipped);
  });
}

function makeClock(timeZone: string) {
  const hour = new Intl.DateTimeFormat('en', { timeZone, hour: 'numeric', hourCycle: 'h23' });
  const date = { weekday: 'long', year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  const calendar = new Intl.DateTimeFormat('en', { timeZone, ...date });
  return { hour, calendar, zone: hour.resolvedOptions().timeZone };
}

/** A formatter is slow to make, and there are only some hundreds of zones. */
const clocks = new Map<string, ReturnType<typeof makeClock>>();

function clockOf(timeZone: string) {
  const name = timeZone.toLowerCase();
  const clock = clocks.get(name) ?? makeClock(timeZone);
  clocks.set(name, clock);
  return clock;
}

function isWithin({ zone, from, until }: ZoneHours, time: number): boolean {
  const hour = Number(clockOf(zone).hour.format(time));
  return hour >= from && hour < until;
}

/** Asia/Kolkata and Asia/Calcutta are one zone. What is no zone gives nothing. */
function canonical(zone: string | null): string[] {
  try {
    return zone ? [clockOf(zone).zone] : [];
  } catch {
    return [];
  }
}

function zonesOfCountry(region: string): string[] {
  // A getter up to Node 22, and a method since.
  const locale: Intl.Locale & { timeZones?: string[]; getTimeZones?: () => string[] | undefined } =
    new Intl.Locale('und', { region });
  return locale.getTimeZones?.() ?? locale.timeZones ?? [];
}
