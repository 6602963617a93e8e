import { bodyParser } from '@koa/bodyparser';
import type { Context } from 'koa';
import { ApiError } from './api-error.ts';

/** Room for the longest message with every character escaped, and for unknown fields. */
const DEFAULT_JSON_BYTES = 256 * 1024;

export const incompleteUpload = (what = 'The request') =>
  new ApiError('incomplete-upload', `${what} did not arrive whole. Please send it again.`);

/** Refuses by the declared length, before any of the body is asked for or read. */
export function admitBody(ctx: Context, maxBytes: number, tooLarge: () => ApiError): void {
  const length = Number(ctx.get('Content-Length'));
  if (length > maxBytes) throw tooLarge();
  if (length === 0 && !ctx.get('Transfer-Encoding')) throw incompleteUpload();
  if (/^100-continue$/i.test(ctx.get('Expect'))) ctx.res.writeContinue();
}

/** The body as a JSON object. Its text stays in `ctx.request.rawBody`. */
export async function readJson(
  ctx: Context,
  maxBytes = DEFAULT_JSON_BYTES,
): Promise<Record<string, unknown>> {
  const tooLarge = () =>
    new ApiError('too-large', `The request is larger than the limit of ${maxBytes / 1024} kB.`);
  admitBody(ctx, maxBytes, tooLarge);
  if (!ctx.is('json', '+json')) {
    throw new ApiError('invalid', 'Send the body as JSON, with Content-Type: application/json.');
  }
  const parse = bodyParser({
    detectJSON: () => true,
    jsonLimit: maxBytes,
    parsedMethods: [ctx.method],
  });
  try {
    await parse(ctx, () => Promise.resolve());
  } catch (error) {
    if (error instanceof Error && 'status' in error && error.status === 413) throw tooLarge();
    if (error instanceof SyntaxError && !isCutShort(error)) {
      throw new ApiError('invalid', 'The body is not a valid JSON object.');
    }
    throw incompleteUpload();
  }
  const body: unknown = ctx.request.body;
  if (!ctx.request.rawBody) throw incompleteUpload();
  if (isObject(body)) return body;
  throw new ApiError('invalid', 'The body must be a JSON object.');
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON that is sound as far as it goes was cut on the way, and may come whole next time. */
function isCutShort(error: SyntaxError): boolean {
  const text = 'body' in error ? String(error.body) : '';
  const position = Number(/at position (\d+)/.exec(error.message)?.[1]);
  return error.message.startsWith('Unexpected end') || position >= text.length;
}
