import { read, type Reading } from '../database.ts';
import { tabletIn, type Tablet } from '../tablet.ts';
import {
  deliveredSchema,
  isWaiting,
  toEntry,
  type Delivered,
  type Entry,
  type Source,
} from './entry.ts';
import { isCounted } from './stamps.ts';

export interface Outbox {
  /** Waiting and parked, in the order of saving, without their bytes. */
  entries: Entry[];
  delivered: Delivered[];
}

/** On a tablet, an entry too damaged to name its source is for staff alone to see. */
const likelySource = (tablet: Tablet | null): Source => (tablet ? 'kiosk' : 'site');

export async function entryAndTabletIn(transaction: Reading, key: string) {
  const [stored, tablet] = await Promise.all([
    transaction.objectStore('entries').get(key),
    tabletIn(transaction),
  ]);
  const entry = stored === undefined ? undefined : toEntry(key, stored, likelySource(tablet));
  return { entry, tablet };
}

export async function entryIn(transaction: Reading, key: string): Promise<Entry | undefined> {
  return (await entryAndTabletIn(transaction, key)).entry;
}

export async function entriesIn(transaction: Reading): Promise<Entry[]> {
  const store = transaction.objectStore('entries');
  const [keys, values, tablet] = await Promise.all([
    store.getAllKeys(),
    store.getAll(),
    tabletIn(transaction),
  ]);
  return keys
    .map((key, index) => toEntry(key, values[index], likelySource(tablet)))
    .sort((a, b) => a.position - b.position);
}

export async function deliveredIn(transaction: Reading, key: string) {
  return deliveredSchema.safeParse(await transaction.objectStore('delivered').get(key)).data;
}

export async function bytesIn(transaction: Reading, key: string) {
  const stored = await transaction.objectStore('files').get(key);
  return stored instanceof ArrayBuffer ? stored : undefined;
}

export function wasSavedUnder(key: string): Promise<boolean> {
  return read(async (transaction) =>
    Boolean((await entryIn(transaction, key)) ?? (await deliveredIn(transaction, key))),
  );
}

export async function listWaiting(): Promise<Entry[]> {
  return (await read(entriesIn)).filter(isWaiting);
}

export function readOutbox(source: Source): Promise<Outbox> {
  return read(async (transaction) => {
    const entries = await entriesIn(transaction);
    const delivered = (await transaction.objectStore('delivered').getAll()).flatMap(
      (stored) => deliveredSchema.safeParse(stored).data ?? [],
    );
    return {
      entries: entries.filter((entry) => entry.source === source),
      delivered: delivered.filter((record) => record.source === source),
    };
  });
}

/** An entry with its file's bytes. They are undefined when it has none, or none that are whole. */
export async function readEntry(key: string) {
  const load = (withBytes: boolean) =>
    read((transaction) =>
      Promise.all([
        entryAndTabletIn(transaction, key),
        withBytes ? bytesIn(transaction, key) : undefined,
      ]),
    );
  const [{ entry, tablet }, bytes] = await load(true).catch((error: unknown) => {
    // Chromium keeps a large value in a file of its own, and says this when that file is gone.
    if (error instanceof DOMException && error.name === 'NotReadableError') return load(false);
    throw error;
  });
  return { entry, tablet, bytes: bytes?.byteLength === entry?.file?.size ? bytes : undefined };
}

export async function readBytes(key: string): Promise<ArrayBuffer | undefined> {
  return (await readEntry(key)).bytes;
}

/** Counts applications and messages. Notes are left out. */
export function countOutbox(outbox: Outbox) {
  const entries = outbox.entries.filter(isCounted);
  const delivered = outbox.delivered.filter(isCounted).length;
  const waiting = entries.filter(isWaiting).length;
  return {
    captured: delivered + entries.length,
    delivered,
    waiting,
    parked: entries.length - waiting,
  };
}
