import { normaliseEmail } from '../../../server/contract/typed-text.ts';

/** Newest first, but with each older row brought up under the newest that has its email. */
export function groupByEmail<Row extends { email: string }>(rows: Row[]) {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const email = normaliseEmail(row.email);
    groups.set(email, [...(groups.get(email) ?? []), row]);
  }
  return [...groups.values()].flatMap((group) =>
    group.map((row, position) => ({ ...row, isRepeat: position > 0 })),
  );
}

/**
 * The row a step down or up. The current one may just have left the list, by a change of status
 * under a filter; then its id, since ids descend, tells where it was.
 */
export function neighbourOf(ids: number[], current: number | undefined, step: 1 | -1) {
  if (current === undefined) return ids[0];
  if (ids.includes(current)) return ids[ids.indexOf(current) + step];
  return step === 1 ? ids.find((id) => id < current) : ids.findLast((id) => id > current);
}
