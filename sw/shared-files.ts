import * as z from 'zod/mini';
import { MAX_CV_BYTES } from '../server/contract/limits.ts';
import { sharedCvPathFor } from '../server/contract/paths.ts';
import { write } from './database.ts';
import { deleteDraftsIn, draftFileName, draftName } from './form-drafts.ts';
import { KIOSK_PATH } from './messages.ts';
import { newKey } from './new-key.ts';
import { tabletIn } from './tablet.ts';

/** Photos shrink on their way into a PDF, so together they may be larger than a CV. */
const MAX_SHARED_BYTES = 5 * MAX_CV_BYTES;

const filesSchema = z.array(
  z.object({ name: z.string(), type: z.string(), bytes: z.instanceof(ArrayBuffer) }),
);

/** Shared files wait as a draft, so they end as one does: after a day, or when a kiosk is locked. */
async function keep(shared: File[]): Promise<string> {
  const size = shared.reduce((sum, file) => sum + file.size, 0);
  const files = await Promise.all(
    (size > MAX_SHARED_BYTES ? [] : shared).map(async (file) => {
      return { name: file.name, type: file.type, bytes: await file.arrayBuffer() };
    }),
  );
  const id = newKey();
  return write(
    async (transaction) => {
      if ((await tabletIn(transaction))?.locked) return KIOSK_PATH;
      if (files.length === 0) return sharedCvPathFor();
      const device = transaction.objectStore('device');
      await device.put({ key: id, values: {}, changedAt: Date.now() }, draftName(id));
      await device.put(files, draftFileName(id));
      return sharedCvPathFor(id);
    },
    { bytes: size, isQuiet: true },
  );
}

/** Answers the Share sheet's POST, with no network. */
export async function receiveSharedFiles(request: Request): Promise<Response> {
  const path = await request
    .formData()
    .then((form) => keep(form.getAll('cv').filter((part) => part instanceof File)))
    .catch(() => sharedCvPathFor());
  return Response.redirect(path, 303);
}

/** Gives them once: the same address, opened again, finds nothing. */
export async function takeSharedFiles(id: string): Promise<File[]> {
  const files = await write(
    async (transaction) => {
      const stored = await transaction.objectStore('device').get(draftFileName(id));
      const { data } = filesSchema.safeParse(stored);
      if (data) await deleteDraftsIn(transaction, id);
      return data ?? [];
    },
    { isQuiet: true },
  );
  return files.map(({ name, type, bytes }) => new File([bytes], name, { type }));
}
