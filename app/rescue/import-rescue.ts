import type { Manifest, RescuedEntry } from './format.ts';
import { openPart, RescueError } from './read-rescue.ts';
import { replay, type Replayed } from './replay.ts';

interface ChosenPart {
  file: File;
  manifest: Manifest;
}

export interface Inspection {
  passphrase: string;
  parts: ChosenPart[];
  unopened: { file: File; reason: string }[];
}

/** `cv` is kept only for an entry that did not get in, so that staff can still save it. */
export type ImportedEntry = Replayed & { entry: RescuedEntry; cv?: Blob };

function reasonFor(error: unknown): string {
  if (error instanceof RescueError) return error.message;
  throw error;
}

/** Keeps only each part's manifest: together the parts may be larger than the page's memory. */
export async function inspectFiles(files: File[], passphrase: string): Promise<Inspection> {
  const parts = new Map<string, ChosenPart>();
  const unopened: Inspection['unopened'] = [];
  for (const file of files) {
    try {
      const { manifest } = await openPart(file, passphrase);
      parts.set(`${manifest.exportId} ${manifest.part}`, { file, manifest });
    } catch (error) {
      unopened.push({ file, reason: reasonFor(error) });
    }
  }
  const inOrder = [...parts.values()].sort((a, b) => a.manifest.part - b.manifest.part);
  return { passphrase, parts: inOrder, unopened };
}

/** The numbers of the parts that belong with these and are not among them. */
export function missingParts(parts: ChosenPart[]): number[] {
  const missing = parts.flatMap(({ manifest: { exportId, parts: length } }) => {
    const isHere = (number: number) =>
      parts.some(({ manifest }) => manifest.exportId === exportId && manifest.part === number);
    return Array.from({ length }, (_, index) => index + 1).filter((number) => !isHere(number));
  });
  return [...new Set(missing)];
}

/** Replays every entry, one at a time. `eventId` is for those that the tablet gave none. */
export async function* importParts(
  { parts, passphrase }: Inspection,
  eventId?: number,
): AsyncGenerator<ImportedEntry> {
  for (const { file, manifest } of parts) {
    const opened = await openPart(file, passphrase).catch(reasonFor);
    for (const entry of manifest.entries) {
      if (typeof opened === 'string') {
        yield { entry, result: 'not-sent', reason: opened };
        continue;
      }
      const bytes = entry.file && opened.files.get(entry.file.storedAs);
      const fields = { ...(eventId && { eventId }), ...entry.fields };
      const replayed = await replay({ ...entry, fields }, bytes);
      const cv = bytes && 'reason' in replayed ? new Blob([bytes]) : undefined;
      yield { ...replayed, entry, cv };
    }
  }
}
