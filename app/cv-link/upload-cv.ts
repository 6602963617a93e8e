import type * as z from 'zod/mini';
import { errorBodySchema } from '../../server/contract/errors.ts';
import type { FileBytes } from '../../sw/outbox/entry.ts';

/** An upload may take as long as it likes, provided that it keeps moving. */
const STALLED_MS = 60_000;
const NOT_SENT =
  'Your CV has not been sent. Check your connection, and any Wi-Fi sign-in page, then try again.';

export interface UploadTarget<Answer> {
  url: string;
  /** Tells our own answer from that of a Wi-Fi portal. */
  answerSchema: z.ZodMiniType<Answer>;
}

type Upload<Answer> = { ok: true; answer: Answer } | { ok: false; message: string };

function readUpload<Answer>(schema: z.ZodMiniType<Answer>, body: unknown): Upload<Answer> {
  const parsed = schema.safeParse(body);
  if (parsed.success) return { ok: true, answer: parsed.data };
  return { ok: false, message: errorBodySchema.safeParse(body).data?.message ?? NOT_SENT };
}

/** Uses XMLHttpRequest, because `fetch` does not tell how far an upload has come. */
export function uploadCv<Answer>(
  { url, answerSchema }: UploadTarget<Answer>,
  cv: FileBytes,
  onProgress: (share: number) => void,
) {
  const form = new FormData();
  form.set('cvSize', String(cv.bytes.byteLength));
  form.set('cv', new Blob([cv.bytes]), cv.name);

  return new Promise<Upload<Answer>>((resolve) => {
    const request = new XMLHttpRequest();
    const watch = () => setTimeout(() => request.abort(), STALLED_MS);
    let watchdog = watch();
    request.upload.addEventListener('progress', ({ loaded, total }) => {
      clearTimeout(watchdog);
      watchdog = watch();
      if (total > 0) onProgress(loaded / total);
    });
    request.addEventListener('loadend', () => {
      clearTimeout(watchdog);
      resolve(readUpload(answerSchema, request.response));
    });
    request.open('POST', url);
    request.responseType = 'json';
    request.send(form);
  });
}
