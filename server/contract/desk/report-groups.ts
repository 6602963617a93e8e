import * as z from 'zod/mini';

export const STAGES = ['screened', 'passed', 'interviewed', 'hired'] as const;
export const SOURCES = ['kiosk', 'poster', 'site'] as const;

export type Stage = (typeof STAGES)[number];
export type Source = (typeof SOURCES)[number];

export const GROUP_LABELS: Record<Stage | Source, string> = {
  screened: 'Screened',
  passed: 'Passed',
  interviewed: 'Interviewed',
  hired: 'Hired',
  kiosk: 'Kiosk',
  poster: 'Poster',
  site: 'Site',
};

const error = `"group" must be one of ${[...STAGES, ...SOURCES].join(', ')}, or the start of an hour.`;

/** The applications behind one bar of the report: a stage, a source, or an hour of applying. */
export const groupSchema = z.union(
  [z.enum([...STAGES, ...SOURCES], error), z.iso.datetime(error)],
  { error },
);
