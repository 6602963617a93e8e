export const FILTER_NAMES = ['q', 'status', 'event', 'from', 'to', 'email'] as const;

/** As they stand in the page's address. The dates are days in the reader's own zone. */
export type Filters = Partial<Record<(typeof FILTER_NAMES)[number], string>>;

export function filtersIn(search: string | Filters): Filters {
  const params = new URLSearchParams(search);
  const entries = FILTER_NAMES.map((name) => [name, params.get(name) ?? ''] as const);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

export function withChange(search: string, change: Filters): string {
  return new URLSearchParams(filtersIn({ ...filtersIn(search), ...change })).toString();
}

/** An invalid date is passed on unchanged, so that the server reports the error. */
function localInstant(day: string | undefined, timeOfDay: string): string | undefined {
  const time = new Date(`${day}T${timeOfDay}`);
  return Number.isNaN(time.getTime()) ? day : time.toISOString();
}

export function toListQuery({ from, to, ...filters }: Filters): Filters {
  return { ...filters, from: localInstant(from, '00:00:00'), to: localInstant(to, '23:59:59.999') };
}
