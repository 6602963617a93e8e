import { WEEKDAYS, type CallingDays } from '../../../server/contract/follow-up/calling-days.ts';
import { counted } from '../wording.ts';

const clock = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

export function describeCallingTimes(hours: { from: number; until: number }, days?: CallingDays) {
  const daily = `from ${clock(hours.from)} to ${clock(hours.until)} their time`;
  if (!days) return daily;
  const { weekdays, skippedDates } = days;
  const isEveryDay = WEEKDAYS.every((day) => weekdays.includes(day));
  const when = isEveryDay ? 'every day' : `on ${new Intl.ListFormat('en-GB').format(weekdays)}`;
  const except =
    skippedDates.length > 0 ? ` (${counted(skippedDates.length, 'date')} skipped)` : '';
  return `${daily}, ${when}${except}`;
}
