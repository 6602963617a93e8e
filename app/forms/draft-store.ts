import * as z from 'zod/mini';
import { DAY } from '../../server/contract/time.ts';
import { read, together, write, type Reading } from '../../sw/database.ts';
import { deleteDraftsIn, draftFileName, draftName, draftRange } from '../../sw/form-drafts.ts';
import { entrySchema, type FileBytes } from '../../sw/outbox/entry.ts';
import { tabletIn } from '../../sw/tablet.ts';

const draftSchema = z.object({
  /** The key that the form will be saved under. */
  key: z.string(),
  /** Whatever the form holds, by field. */
  values: z.record(z.string(), z.unknown()),
  eventId: z.optional(z.int()),
  /** The questions that the answers among the values were given to. */
  wording: z.optional(z.unknown()),
  /** The entry that the form corrects, as it was when it was opened. */
  corrects: z.optional(entrySchema),
  changedAt: z.number(),
});

const fileSchema = z.object({ name: z.string(), bytes: z.instanceof(ArrayBuffer) });

/** A site form that has been begun and not yet saved. */
export type FormDraft = Omit<z.infer<typeof draftSchema>, 'changedAt'> & { file?: FileBytes };

/** In either direction, so that a clock which was set back keeps nothing for years. */
export const isWithinADay = (time: number) => Math.abs(Date.now() - time) < DAY;

async function freshDraftIn(transaction: Reading, id: string) {
  const draft = draftSchema.safeParse(
    await transaction.objectStore('device').get(draftName(id)),
  ).data;
  return draft && isWithinADay(draft.changedAt) ? draft : undefined;
}

export function readDraft(id: string): Promise<FormDraft | undefined> {
  return read(async (transaction) => {
    const draft = await freshDraftIn(transaction, id);
    const file = await transaction.objectStore('device').get(draftFileName(id));
    return draft && { ...draft, file: fileSchema.safeParse(file).data };
  });
}

/** It runs at every keystroke, so the file is written only when it is new or missing. */
export function writeDraft(id: string, { file, ...draft }: FormDraft, isNewFile: boolean) {
  return write(
    async (transaction) => {
      const device = transaction.objectStore('device');
      if ((await tabletIn(transaction))?.locked) return;
      const hasFile = !isNewFile && (await device.count(draftFileName(id))) > 0;
      await together(
        () => device.put({ ...draft, changedAt: Date.now() }, draftName(id)),
        () =>
          file ? hasFile || device.put(file, draftFileName(id)) : device.delete(draftFileName(id)),
      );
    },
    { durability: 'relaxed', bytes: file?.bytes.byteLength, isQuiet: true },
  );
}

export function deleteDraft(id: string): Promise<void> {
  return write((transaction) => deleteDraftsIn(transaction, id), { isQuiet: true }).catch(() => {});
}

/** Any tab's: a tab that was closed cannot delete its own. */
export async function deleteOldDrafts(): Promise<void> {
  const old = await read(async (transaction) => {
    const names = await transaction.objectStore('device').getAllKeys(draftRange());
    const ids = [...new Set(names.flatMap((name) => name.split(':')[1] ?? []))];
    const drafts = await Promise.all(ids.map((id) => freshDraftIn(transaction, id)));
    return ids.filter((_id, index) => !drafts[index]);
  });
  await Promise.all(old.map(deleteDraft));
}
