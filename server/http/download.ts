import type { Context } from 'koa';
import { downloadName } from '../contract/cv/file-name.ts';
import { isWhole, streamCv } from '../records/cvs.ts';
import type { StoredCv } from '../records/model.ts';
import type { Db } from '../store/store.ts';
import { ApiError } from './api-error.ts';

type Download = Pick<StoredCv, 'id' | 'name' | 'size' | 'sha256' | 'format'>;

const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';

/** By content, never by name, and never a type that a browser would run. */
export function mediaTypeOf({ format }: Download): string {
  if (format === 'pdf') return 'application/pdf';
  return format === 'docx' || format === 'locked-docx' ? DOCX : 'application/msword';
}

/** Answers with a CV's original bytes, as an attachment under its own name. */
export async function sendCv(ctx: Context, db: Db, cv: Download): Promise<void> {
  if (!(await isWhole(db, cv))) {
    throw new ApiError('internal', 'This CV is damaged on the server, so it was not sent.');
  }
  const name = downloadName(cv);
  // A fallback in plain ASCII makes the real name travel as UTF-8, which every client reads alike.
  ctx.attachment(name, { fallback: name.replace(/[^\x20-\x7e]/g, '_') });
  ctx.set('Content-Security-Policy', "default-src 'none'; sandbox");
  ctx.body = streamCv(db, cv);
  ctx.type = mediaTypeOf(cv);
  ctx.length = cv.size;
}
