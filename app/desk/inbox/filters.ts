export const NO_ANSWER = { question: '', answer: '', answerMin: '', answerMax: '' };

/** What narrows the list. `sort` travels with them, and only orders it. */
export const NO_FILTERS = {
  q: '',
  status: '',
  opening: '',
  outcome: '',
  queue: '',
  minRating: '',
  event: '',
  from: '',
  to: '',
  email: '',
  group: '',
  burst: '',
  ...NO_ANSWER,
};

const FILTER_NAMES = [...Object.keys(NO_FILTERS), 'sort'];

/** As they stand in the page's address. The dates are days in the reader's own zone. */
export type Filters = Partial<Record<keyof typeof NO_FILTERS | 'sort', string>>;

export function filtersIn(search: string | Filters): Filters {
  const params = new URLSearchParams(search);
  const entries = FILTER_NAMES.map((name) => [name, params.get(name) ?? ''] as const);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

export const isFiltered = (filters: Filters) =>
  Object.keys(filters).some((name) => name in NO_FILTERS);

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
