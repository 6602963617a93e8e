const format = (options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(undefined, options);

const FULL = format({ dateStyle: 'medium', timeStyle: 'short' });
const HOUR = format({ timeStyle: 'short' });
const DAY = format({ month: 'short', day: 'numeric' });
const DATE = format({ dateStyle: 'medium' });

function briefFormat(time: Date) {
  const now = new Date();
  if (time.toDateString() === now.toDateString()) return HOUR;
  return time.getFullYear() === now.getFullYear() ? DAY : DATE;
}

/** An instant in the reader's zone. `isBrief` gives the hour for today, and otherwise the day. */
export function Time({ at, isBrief = false }: { at: string; isBrief?: boolean }) {
  const time = new Date(at);
  return (
    <time dateTime={at} title={isBrief ? FULL.format(time) : undefined}>
      {(isBrief ? briefFormat(time) : FULL).format(time)}
    </time>
  );
}
