import { normaliseEmail } from '../../../server/contract/typed-text.ts';

/**
 * Newest first, but with each older row brought up under the newest that has its email. `places`
 * remembers that newest id for each email, so that a group stays put when its first row leaves.
 */
export function groupByEmail<Row extends { id: number; email: string }>(
  rows: Row[],
  places: Map<string, number>,
) {
  const groups = new Map<number, Row[]>();
  for (const row of rows) {
    const email = normaliseEmail(row.email);
    const place = Math.max(row.id, places.get(email) ?? 0);
    places.set(email, place);
    const group = groups.get(place) ?? [];
    group.push(row);
    groups.set(place, group);
  }
  return [...groups]
    .toSorted(([one], [other]) => other - one)
    .flatMap(([, group]) => group.map((row, position) => ({ ...row, isRepeat: position > 0 })));
}

/**
 * The row a step down or up. The current one may have left the list, by a change of status under
 * a filter; then `earlierIds`, the list as it last stood with that row, tells where it was.
 */
export function neighbourOf(
  ids: number[],
  current: number | undefined,
  step: 1 | -1,
  earlierIds: number[],
) {
  if (current === undefined) return ids[0];
  if (ids.includes(current)) return ids[ids.indexOf(current) + step];
  const isBelow = (id: number) =>
    earlierIds.includes(id) && earlierIds.includes(current)
      ? earlierIds.indexOf(id) > earlierIds.indexOf(current)
      : id < current;
  return step === 1 ? ids.find(isBelow) : ids.findLast((id) => !isBelow(id));
}
