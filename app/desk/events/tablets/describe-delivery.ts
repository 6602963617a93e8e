import type { Delivery } from '../../../../server/contract/events/desk-tablets.ts';
import type { Tone } from '../../../ui/notice.tsx';

const MAX_GAPS_SHOWN = 12;

export const countMissing = ({ captured, arrived, discarded }: Delivery) =>
  (captured ?? 0) - arrived - discarded;

/** Only a tablet that is checking in can be said to be complete, or to have captured nothing. */
export function deliveryTags(delivery: Delivery, hasLeft = false): { tone: Tone; text: string }[] {
  const { isSilent, arrived, discarded } = delivery;
  const missing = countMissing(delivery);
  const tags: { tone: Tone; text: string }[] = [];
  if (missing > 0) tags.push({ tone: 'danger', text: `${missing} missing` });
  if (isSilent) tags.push({ tone: 'accent', text: 'Not heard from' });
  if (tags.length > 0) return tags;
  if (discarded > 0)
    return [{ tone: 'success', text: `${arrived} arrived, ${discarded} discarded` }];
  return arrived > 0
    ? [{ tone: 'success', text: `All ${arrived} arrived` }]
    : [
        {
          tone: 'neutral',
          text: hasLeft ? 'Nothing captured here' : 'Ready, nothing captured yet',
        },
      ];
}

/** "3, 7–9". */
export function formatGaps(gaps: Delivery['gaps']): string {
  const names = gaps.map(({ from, to }) => (from === to ? `${from}` : `${from}–${to}`));
  return names.slice(0, MAX_GAPS_SHOWN).join(', ') + (gaps.length > MAX_GAPS_SHOWN ? ', …' : '');
}

/** What is known of the missing entries, and what to do about them. */
export function deliveryAdvice(delivery: Delivery): string | null {
  const { pairing, report, isSilent, gaps } = delivery;
  const missing = countMissing(delivery);
  if (!pairing) return 'Pair it to see its own count, and to file its entries under an event.';
  if (pairing.revokedAt) return 'Whatever it still holds waits there until it is paired again.';
  if (isSilent || !report) {
    return 'It may hold more than is shown here. Open the kiosk online, or import a rescue file.';
  }
  if (missing === 0) return null;
  if (gaps.some(({ to }) => to > report.captured)) {
    return 'Some were captured after its last report, so it may still hold them. Open the kiosk online, or import every part of its rescue file.';
  }
  if (report.waiting + report.parked === 0) {
    return 'The tablet no longer holds them: they were discarded there, or lost here to a restored backup.';
  }
  const held = [
    report.waiting > 0 && `${report.waiting} waiting to be sent`,
    report.parked > 0 && `${report.parked} parked for correction in its staff panel`,
  ];
  return `The tablet has ${held.filter(Boolean).join(', and ')}.`;
}
