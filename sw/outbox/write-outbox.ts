import { APPLICATIONS_PATH } from '../../server/contract/paths.ts';
import type { Receipt } from '../../server/contract/receipts.ts';
import { together, write, type Writing } from '../database.ts';
import { deleteDraftsIn } from '../form-drafts.ts';
import { newKey } from '../new-key.ts';
import { changedTablet, changeTabletIn, tabletIn, type Tablet } from '../tablet.ts';
import {
  FORMAT,
  withoutLink,
  type Delivered,
  type Draft,
  type Entry,
  type Fields,
} from './entry.ts';
import { bytesIn, deliveredIn, entriesIn, entryAndTabletIn, entryIn } from './read-outbox.ts';
import { clockStamps, isCounted, stampsOf, tabletStamps } from './stamps.ts';

export function entryFor({ file, ...draft }: Draft, stamps: Fields): Entry {
  return {
    ...draft,
    format: FORMAT,
    revision: 1,
    position: 0,
    encoding: file || draft.path === APPLICATIONS_PATH ? 'multipart' : 'json',
    fields: { ...stamps, ...draft.fields },
    ...(file && { file: { field: file.field, name: file.name, size: file.bytes.byteLength } }),
  };
}

/** A kiosk's application or message also takes the tablet's next sequence number. */
function newStamps(draft: Draft, stored: Tablet | null): { stamps: Fields; tablet?: Tablet } {
  if (draft.source === 'site') return { stamps: clockStamps() };
  const step = isCounted(draft) ? 1 : 0;
  const tablet = changedTablet(stored, ({ sequence }) => ({ sequence: sequence + step }));
  const stamps = { ...clockStamps(), ...tabletStamps(tablet) };
  return { stamps: step ? { ...stamps, sequence: tablet.sequence } : stamps, tablet };
}

async function saveFileIn(transaction: Writing, { key, file }: Draft): Promise<void> {
  const files = transaction.objectStore('files');
  await (file ? files.put(file.bytes, key) : files.delete(key));
}

/** All the reads go together, then all the writes: the applicant waits for each round trip. */
async function saveIn(transaction: Writing, draft: Draft): Promise<Entry> {
  const { key } = draft;
  const device = transaction.objectStore('device');
  const [lastPosition, { entry: earlier, tablet: storedTablet }, delivered] = await Promise.all([
    device.get('lastPosition'),
    entryAndTabletIn(transaction, key),
    deliveredIn(transaction, key),
    saveFileIn(transaction, draft),
  ]);
  const kept = earlier ? stampsOf(earlier.fields) : delivered?.stamps;
  const { stamps, tablet } = kept ? { stamps: kept } : newStamps(draft, storedTablet);
  const nextPosition = Number.isSafeInteger(lastPosition) ? Number(lastPosition) + 1 : 1;
  const entry: Entry = {
    ...entryFor(draft, stamps),
    revision: ((earlier ?? delivered)?.revision ?? 0) + 1,
    position: earlier?.position ?? nextPosition,
    mustArriveFirst: draft.mustArriveFirst || earlier?.mustArriveFirst,
    earlierReceipt: earlier?.earlierReceipt ?? (delivered && withoutLink(delivered.receipt)),
  };
  await together(
    () => transaction.objectStore('entries').put(entry, key),
    () => !earlier && device.put(nextPosition, 'lastPosition'),
    () => tablet && device.put(tablet, 'tablet'),
    () => draft.source === 'site' && deleteDraftsIn(transaction, key),
    () => delivered && transaction.objectStore('delivered').delete(key),
  );
  return entry;
}

/** Erases an entry's personal data. With a receipt, its key and number are kept. */
export async function releaseIn(transaction: Writing, entry: Entry, receipt?: Receipt) {
  const { key, revision, source, path, fields } = entry;
  const remains = { format: FORMAT, key, revision, source, path, stamps: stampsOf(fields) };
  const record: Delivered | undefined = receipt && {
    ...remains,
    receipt,
    ...(receipt.screeningUrl && { linkKeptAt: Date.now() }),
  };
  await together(
    () => record && transaction.objectStore('delivered').put(record, key),
    () => transaction.objectStore('entries').delete(key),
    () => transaction.objectStore('files').delete(key),
  );
}

/** Resolves at the durable commit. A key saved before gets a new revision and keeps its stamps. */
export function saveEntry(draft: Draft): Promise<Entry> {
  return write((transaction) => saveIn(transaction, draft), {
    bytes: draft.file?.bytes.byteLength,
  });
}

export function discardEntry(key: string): Promise<void> {
  return write(async (transaction) => {
    const entry = await entryIn(transaction, key);
    if (entry) await releaseIn(transaction, entry, entry.earlierReceipt);
    await deleteDraftsIn(transaction, key);
  });
}

export function markSeen(key: string): Promise<void> {
  return write(async (transaction) => {
    const record = await deliveredIn(transaction, key);
    if (record) await transaction.objectStore('delivered').put({ ...record, seen: true }, key);
  });
}

/** For a correction that came too late: its content becomes a new submission, with a new key. */
export function saveAsNew(key: string): Promise<Entry | undefined> {
  return write(async (transaction) => {
    const entry = await entryIn(transaction, key);
    if (!entry) return undefined;
    const bytes = await bytesIn(transaction, key);
    const { sequence: _takenByTheFirst, ...fields } = entry.fields;
    await releaseIn(transaction, entry, entry.earlierReceipt);
    return saveIn(transaction, {
      key: newKey(),
      source: entry.source,
      path: entry.path,
      fields,
      wording: entry.wording,
      file: entry.file && bytes && { ...entry.file, bytes },
    });
  });
}

/** Stores a pairing. The first one adopts the tablet's entries that have no event. */
export function pairTablet(pairing: { token: string; eventId: number }): Promise<Tablet> {
  const { token, eventId } = pairing;
  return write(async (transaction) => {
    const isFirst = (await tabletIn(transaction))?.eventId == null;
    for (const entry of isFirst ? await entriesIn(transaction) : []) {
      if (entry.source !== 'kiosk' || entry.refusal?.code === 'damaged') continue;
      const adopted = { ...entry, fields: { eventId, ...entry.fields } };
      await transaction.objectStore('entries').put(adopted, entry.key);
    }
    return changeTabletIn(transaction, () => ({ token, eventId }));
  });
}
