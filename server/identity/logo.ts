import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { imageMeta } from 'image-meta';
import { MAX_LOGO_BYTES, MAX_LOGO_SIDE, type Logo } from '../contract/identity/logo.ts';
import { SECOND } from '../contract/time.ts';
import { invalidFields } from '../http/api-error.ts';
import type { Drawing, DrawnLogo } from './logo-process.ts';

const PNG_JPEG_OR_WEBP = /^(89504e470d0a1a0a|ffd8ff|52494646.{8}57454250)/;

const PROBLEMS = {
  unreadable: 'The logo must be a PNG, JPEG or WebP picture, and this file is not a whole one.',
  blank: 'The logo is blank.',
  bytes: 'The logo is larger than the limit of 2 MB.',
  pixels: `The logo is too large: the limit is ${MAX_LOGO_SIDE} pixels a side.`,
};

export const inline = ({ base64, width, height }: DrawnLogo): Logo => ({
  src: `data:image/webp;base64,${base64}`,
  width,
  height,
});

/** A small file can unpack to gigabytes, so its header is read before any decoder sees it. */
function problemWith(bytes: Buffer): keyof typeof PROBLEMS | undefined {
  if (bytes.length > MAX_LOGO_BYTES) return 'bytes';
  if (!PNG_JPEG_OR_WEBP.test(bytes.toString('hex', 0, 12))) return 'unreadable';
  try {
    const { width, height } = imageMeta(bytes);
    return Math.max(width, height) <= MAX_LOGO_SIDE ? undefined : 'pixels';
  } catch {
    return 'unreadable';
  }
}

/** A damaged picture can crash the decoder, and must not take the server with it. */
async function drawApart(bytes: Buffer): Promise<Drawing> {
  const extension = extname(import.meta.url);
  const loader = () => pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  const child = fork(new URL(`logo-process${extension}`, import.meta.url), {
    execArgv: extension === '.ts' ? ['--import', loader()] : [],
    env: { DISABLE_SYSTEM_FONTS_LOAD: '1' },
    serialization: 'advanced',
    stdio: 'ignore',
    timeout: 60 * SECOND,
  });
  let drawing: Drawing | undefined;
  child.once('message', (message: Drawing) => (drawing = message)).send(bytes);
  await once(child, 'close');
  if (drawing) return drawing;
  if (child.killed || child.exitCode === 1) throw new Error('The logo could not be drawn.');
  return 'unreadable';
}

/** Only the pixels are kept, so nothing else in the file reaches a browser. */
export async function redrawLogo(dataUrl: string): Promise<DrawnLogo> {
  const bytes = Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');
  const result = problemWith(bytes) ?? (await drawApart(bytes));
  if (typeof result === 'string') throw invalidFields({ logo: PROBLEMS[result] });
  return result;
}
