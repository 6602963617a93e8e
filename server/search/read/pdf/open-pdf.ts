import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { createIsomorphicCanvasFactory, getDocumentProxy } from 'unpdf';
import { Unreadable } from '../reading.ts';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
export type Page = Awaited<ReturnType<Pdf['getPage']>>;

/** unpdf's build of pdf.js loads far faster than this package's, but comes without its data. */
const PACKAGE = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));

// Node.js 20 lacks this. pdf.js calls it for each font, and without it silently draws no text.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value(this: ArrayBuffer, length?: number) {
      return this.slice(0, length);
    },
  });
}

/** Without its pictures a PDF is read far faster, and they still leave a trace of their size. */
export async function withPdf<Result>(
  bytes: Uint8Array,
  { hasPictures }: { hasPictures: boolean },
  work: (pdf: Pdf) => Promise<Result>,
): Promise<Result> {
  const drawing = hasPictures
    ? { CanvasFactory: await createIsomorphicCanvasFactory(() => import('@napi-rs/canvas')) }
    : { maxImageSize: 0 };
  // pdf.js takes away the buffer that it is given.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    ...drawing,
    cMapUrl: `${PACKAGE}/cmaps/`,
    standardFontDataUrl: `${PACKAGE}/standard_fonts/`,
    useSystemFonts: !hasPictures,
    verbosity: 0,
  }).catch((error: unknown) => {
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    throw isLocked ? new Unreadable('locked') : error;
  });
  return work(pdf).finally(() => pdf.destroy());
}
