import type * as Onnx from 'onnxruntime-web';
import { findOutline } from '../picture/find-outline.ts';
import { blankPicture, type Picture } from '../picture/picture.ts';
import type { Engines } from '../reading/engines.ts';
import { layOut, scannedPage, type Layout } from '../reading/lay-out.ts';
import { startPaddle } from '../reading/paddle.ts';
import { readDetails } from '../reading/read-details.ts';
import { startTesseract, type TesseractCore } from '../reading/tesseract.ts';
import type { Answer, Question, ReaderFile, Tasks } from './messages.ts';

let engines: Engines;
let taken: { photo: Picture; layout: Layout };

async function stored({ url }: ReaderFile) {
  const response = await caches.match(url);
  if (!response) throw new Error(`${url} is not on the tablet.`);
  return new Uint8Array(await response.arrayBuffer());
}

const tasks: Tasks = {
  async start(files) {
    // Offline, the service worker answers for these two scripts from the reader's cache.
    const onnx = (await import(/* @vite-ignore */ files.onnx.url)) as typeof Onnx;
    const core = (await import(/* @vite-ignore */ files.tesseract.url)) as {
      default: TesseractCore;
    };
    const load = (name: keyof typeof files) => stored(files[name]);
    engines = {
      ...(await startPaddle(onnx, load)),
      tesseract: await startTesseract(core.default, load),
    };
    // A browser optimises only code that has run, and the visitor is still aiming.
    await engines.findPrint(blankPicture(256, 256));
    await engines.paddle(blankPicture(160, 48));
  },
  outline: findOutline,
  async take(photo) {
    taken = { photo, layout: await layOut(photo, engines) };
  },
  details: () => readDetails(taken.photo, taken.layout.lines, engines),
  page: () => scannedPage(taken.photo, taken.layout),
};

async function answer({ id, task, input }: Question): Promise<Answer> {
  try {
    return { id, output: await tasks[task](input as never) };
  } catch (error) {
    return { id, error: String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  void answer(data).then((reply) => {
    const page = data.task === 'page' ? (reply.output as Picture | undefined) : undefined;
    postMessage(reply, { transfer: page ? [page.data.buffer] : [] });
  });
});
