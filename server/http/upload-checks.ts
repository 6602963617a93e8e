import type { Context } from 'koa';
import type { Operation } from '../contract/operation.ts';

/** Whether it takes what the public sends to be kept. */
export const isPublicUpload = ({ access, multipart, isSubmission }: Operation) =>
  access === 'anyone' && (multipart !== undefined || isSubmission === true);

interface Progress {
  /** Of the file, so far. */
  size: number;
  /** It has all come, and is about to be stored. */
  isWhole: boolean;
}

type Check = (progress: Progress) => Promise<void> | void;

// Not in a WeakMap: a check holds its request, whose file would then outlive every quick collection.
const checksOf = (ctx: Context) => ((ctx.state as { uploadChecks?: Check[] }).uploadChecks ??= []);

/** Uploads that begin together all pass a check at their start, so this one is asked throughout. */
export function checkWhileUploading(ctx: Context, check: Check): void {
  checksOf(ctx).push(check);
}

export async function runUploadChecks(ctx: Context, progress: Progress): Promise<void> {
  for (const check of checksOf(ctx)) await check(progress);
}
