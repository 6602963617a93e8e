import * as z from 'zod/mini';

export const MAX_SKIPPED_DATES = 100;

export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;

export const isYearly = (date: string) => date.length === 'MM-DD'.length;

/** A yearly date is put in a leap year, so that 29 February is one. */
export const inSomeYear = (date: string) => (isYearly(date) ? `2000-${date}` : date);

/** The days on which calls are placed, by the applicant's own calendar. */
export const callingDaysSchema = z.object({
  weekdays: z
    .array(z.enum(WEEKDAYS))
    .check(
      z.minLength(1, 'Choose at least one weekday. To place no calls, pause them.'),
      z.maxLength(WEEKDAYS.length),
    ),
  skippedDates: z
    .array(
      z
        .string()
        .check(
          z.refine(
            (date) => z.iso.date().safeParse(inSomeYear(date)).success,
            'A date to skip must be like 2027-03-26, or like 12-25 for every year.',
          ),
        ),
    )
    .check(z.maxLength(MAX_SKIPPED_DATES, `Skip at most ${MAX_SKIPPED_DATES} dates.`)),
});

export type CallingDays = z.infer<typeof callingDaysSchema>;

export const EVERY_DAY: CallingDays = { weekdays: [...WEEKDAYS], skippedDates: [] };
