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

const checks = new WeakMap<object, Check[]>();

/** Uploads that begin together all pass a check at their start, so this one is asked throughout. */
export function checkWhileUploading(ctx: Context, check: Check): void {
  checks.set(ctx, [...(checks.get(ctx) ?? []), check]);
}

export async function runUploadChecks(ctx: Context, progress: Progress): Promise<void> {
  for (const check of checks.get(ctx) ?? []) await check(progress);
}

export async function* withUploadChecks(ctx: Context, file: AsyncIterable<Buffer>) {
  let size = 0;
  for await (const chunk of file) {
    size += chunk.length;
    await runUploadChecks(ctx, { size, isWhole: false });
    yield chunk;
  }
}
