import { after, MINUTE, SECOND } from '../contract/time.ts';
import type { Letter } from './render.ts';
import type { AlertKind, EmailTables } from './tables.ts';

export type Batch = EmailTables['staff_alerts']['batch'];

/** A tablet that has sent nothing for this long has finished its sync. */
export const SYNC_QUIET_MS = 30 * SECOND;
const LONGEST_SYNC_WAIT_MS = 15 * MINUTE;
const SHORTEST_GAP_MS = MINUTE;

interface Waiting {
  oldest: string;
  newest: string;
  lastSentAt: string | null;
}

/** When a batch's waiting alerts go out, as one email. */
export function digestDueAt(batch: Batch, { oldest, newest, lastSentAt }: Waiting): Date {
  const syncEnds = Math.min(+after(newest, SYNC_QUIET_MS), +after(oldest, LONGEST_SYNC_WAIT_MS));
  const gapEnds = lastSentAt ? +after(lastSentAt, SHORTEST_GAP_MS) : 0;
  return new Date(Math.max(batch === 'kiosk' ? syncEnds : 0, gapEnds));
}

export interface DigestItem {
  kind: AlertKind;
  id: number;
  reference: string;
}

const WORDS: Record<AlertKind, { one: string; many: string }> = {
  'erasure-request': { one: 'request for erasure', many: 'requests for erasure' },
  'unknown-call': { one: 'call to check', many: 'calls to check' },
  application: { one: 'new application', many: 'new applications' },
  message: { one: 'new message', many: 'new messages' },
};

/** References and links only: what people typed stays in the desk, where erasure reaches it. */
export function digestLetter(batch: Batch, items: DigestItem[], site: string): Letter {
  const groups = Object.entries(WORDS).flatMap(([kind, { one, many }]) => {
    const ofKind = items.filter((item) => item.kind === kind);
    const folder = kind === 'message' ? 'messages' : 'applications';
    const title = `${ofKind.length} ${ofKind.length === 1 ? one : many}`;
    const links = ofKind.map(({ id, reference }) => ({
      label: reference,
      url: `${site}/desk/${folder}/${id}`,
    }));
    return links.length > 0 ? { title, links } : [];
  });
  const titles = new Intl.ListFormat('en').format(groups.map(({ title }) => title));
  return {
    subject: batch === 'kiosk' ? `From the kiosk: ${titles}` : titles,
    blocks: [
      ...groups.flatMap(({ title, links }) => [`${title}:`, links]),
      { label: 'Open the desk', url: `${site}/desk` },
    ],
  };
}
