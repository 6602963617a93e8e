import * as z from 'zod/mini';
import {
  publicOpeningSchema,
  type PublicOpening,
} from '../../../server/contract/openings/opening.ts';
import { listPublicOpenings } from '../../../server/contract/openings/public-operations.ts';
import { observable } from '../../../sw/observable.ts';
import { request } from '../../api/request.ts';
import { servedData } from '../../shell/page-data.ts';

const STORAGE_KEY = 'hirebell-openings-v1';
/** So that a closed opening's page says so offline too. */
const CLOSED_KEPT = 20;

/** The openings that this device has heard of: the open ones, newest first, then closed ones. */
export const knownOpenings = observable<PublicOpening[] | null>(null);

function recall(): PublicOpening[] | null {
  try {
    return z.array(publicOpeningSchema).parse(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? ''));
  } catch {
    return null;
  }
}

/** Takes the list of open ones. Any other that was known has closed. */
function learn(open: PublicOpening[], closed: PublicOpening[] = []): void {
  const given = [...open, ...closed];
  const gone = (knownOpenings.get() ?? [])
    .filter(({ slug }) => !given.some((opening) => opening.slug === slug))
    .map((opening) => ({ ...opening, open: false }));
  const all = [...given, ...gone.slice(0, CLOSED_KEPT)];
  knownOpenings.set(all);
  try {
    if (all.length > 0) localStorage.setItem(STORAGE_KEY, JSON.stringify(all));
  } catch {
    // Storage is full or blocked; this visit has them all the same.
  }
}

export function learnOfOpening(opening: PublicOpening): void {
  const open = (knownOpenings.get() ?? []).filter((one) => one.open && one.slug !== opening.slug);
  learn(open, [opening]);
}

function refresh(): void {
  request(listPublicOpenings, {}).then(
    ({ items }) => learn(items),
    () => {},
  );
}

/** Every page starts this, so that one visit is enough for the openings to open offline. */
export function followOpenings(): void {
  if (knownOpenings.get()) return;
  const { openings, opening } = servedData;
  knownOpenings.set(recall() ?? openings ?? []);
  // The worker's copy of Find Work may be months old. It never keeps an opening's page.
  const isFresh = opening !== undefined || !navigator.serviceWorker?.controller;
  if (openings && isFresh) learn(openings, opening?.open === false ? [opening] : []);
  if (navigator.onLine) refresh();
  addEventListener('online', refresh);
}
