import type * as PdfJs from 'unpdf/pdfjs';
// oxlint-disable-next-line import/default -- Vite makes this export: the file's address.
import pdfJsUrl from './pdfjs.ts?worker&url';
import { viewCv } from '../../../server/contract/desk/inbox.ts';
import { SECOND } from '../../../server/contract/time.ts';
import { request } from '../../api/request.ts';

declare const pdfJs: typeof PdfJs;

export type Pdf = PdfJs.PDFDocumentProxy;

/** Larger pictures are left out, so that one file cannot use up a phone's memory. */
const MAX_IMAGE_PIXELS = 64_000_000;

/**
 * This build of pdf.js is both the library and its worker, so it is loaded by its address and
 * downloaded once. Each file gets a worker of its own, which `signal` ends even if the file hangs it.
 */
export async function openPdf(applicationId: number, signal: AbortSignal): Promise<Pdf> {
  const [, data] = await Promise.all([
    import(/* @vite-ignore */ pdfJsUrl),
    request(viewCv, { params: { id: applicationId }, signal }),
  ]);
  signal.throwIfAborted();

  const port = new Worker(pdfJsUrl, { type: 'module' });
  const task = pdfJs.getDocument({
    data,
    worker: pdfJs.PDFWorker.create({ port }),
    maxImageSize: MAX_IMAGE_PIXELS,
    isEvalSupported: false,
    useWasm: false,
    verbosity: pdfJs.VerbosityLevel.ERRORS,
  });
  signal.addEventListener('abort', () => {
    // `destroy` frees the fonts, but never finishes if the worker hangs.
    void task.destroy().finally(() => port.terminate());
    setTimeout(() => port.terminate(), SECOND);
  });
  const workerFailure = new Promise<never>((_, reject) => port.addEventListener('error', reject));
  return Promise.race([task.promise, workerFailure]);
}

const MAX_CANVAS_SIDE = 2_400;

export async function drawPage(pdf: Pdf, number: number, canvas: HTMLCanvasElement): Promise<void> {
  const page = await pdf.getPage(number);
  const { width, height } = page.getViewport({ scale: 1 });
  // Twice the screen's width at least, so that it stays sharp under a pinch.
  const wanted = (canvas.clientWidth * Math.max(devicePixelRatio, 2)) / width;
  const viewport = page.getViewport({
    scale: Math.min(wanted, MAX_CANVAS_SIDE / Math.max(width, height)),
  });
  canvas.width = viewport.width;
  canvas.height = viewport.height;
  await page.render({ canvas, viewport }).promise;
}
