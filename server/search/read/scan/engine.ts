import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Tesseract from 'tesseract.js';
import { Unreadable } from '../reading.ts';
import type { Language } from './language.ts';
import type { Picture } from './picture.ts';

async function startWorker(language: Language): Promise<Tesseract.Worker> {
  const data = createRequire(import.meta.url).resolve(`@tesseract.js-data/${language}`);
  const worker = await new Promise<Tesseract.Worker>((resolve, reject) => {
    Tesseract.createWorker(language, Tesseract.OEM.LSTM_ONLY, {
      // Left to itself, it would fetch the data from another host and keep a copy on disk.
      langPath: join(dirname(data), '4.0.0_best_int'),
      cacheMethod: 'none',
      // If the data cannot be loaded, this alone hears of it.
      errorHandler: () => reject(new Unreadable('failed')),
    }).then(resolve, reject);
  });
  await worker.setParameters({ tessedit_do_invert: '0' });
  return worker;
}

/** Tesseract, with one language at a time: each further one would slow every doubtful word. */
export class Engine {
  language: Language = 'eng';
  #worker: Promise<Tesseract.Worker> | undefined;

  /** `confidence` is from 0 to 100. A raw line is read whole, with no search for the print in it. */
  async read(
    { width, height, pixels }: Picture,
    isRaw = false,
  ): Promise<{ text: string; confidence: number }> {
    const worker = await (this.#worker ??= startWorker(this.language));
    const greymap = Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), pixels]);
    const mode = isRaw ? Tesseract.PSM.RAW_LINE : Tesseract.PSM.SINGLE_LINE;
    await worker.setParameters({ tessedit_pageseg_mode: mode });
    const { data } = await worker.recognize(greymap);
    return { text: data.text.trim(), confidence: data.confidence };
  }

  /** The new worker starts before the old one ends, and so inherits the code that V8 has optimised. */
  async switchTo(language: Language): Promise<void> {
    const earlier = this.#worker;
    this.language = language;
    this.#worker = startWorker(language);
    await this.#worker.finally(async () => (await earlier)?.terminate());
  }
}
