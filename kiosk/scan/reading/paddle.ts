import type * as Onnx from 'onnxruntime-web';
import type { Picture } from '../picture/picture.ts';
import type { Engines, Word } from './engines.ts';

/** Blue, green and red planes from -1 to 1, as both models take them. */
function toPlanes({ width, height, data }: Picture): Float32Array {
  const pixels = width * height;
  const planes = new Float32Array(3 * pixels);
  for (let plane = 0; plane < 3; plane++) {
    for (let at = 0; at < pixels; at++) {
      planes[plane * pixels + at] = (data[at * 4 + 2 - plane] ?? 0) / 127.5 - 1;
    }
  }
  return planes;
}

/** The model scores every letter at every step along a line. The first letter is "none". */
export function decode(scores: Float32Array, alphabet: string[]): Word[] {
  // It is trained on Chinese too, and would see that in icons and smudges.
  const latin = alphabet.flatMap((letter, index) => (letter < '\u2030' ? [index] : []));
  const steps = scores.length / alphabet.length;
  const words: Word[] = [];
  let word: Word | undefined;
  for (let step = 0, previous = 0; step < steps; step++) {
    const score = (index: number) => scores[step * alphabet.length + index] ?? 0;
    const best = latin.reduce((a, b) => (score(b) > score(a) ? b : a));
    if (alphabet[best] === ' ') word = undefined;
    else if (best !== 0 && best !== previous) {
      if (!word) words.push((word = { text: '', confidence: 1, from: step / steps, to: 0 }));
      word.text += alphabet[best];
      word.confidence = Math.min(word.confidence, score(best));
      word.to = (step + 1) / steps;
    }
    previous = best;
  }
  return words;
}

export async function startPaddle(
  onnx: typeof Onnx,
  load: (file: 'runtime' | 'detector' | 'recogniser' | 'alphabet') => Promise<Uint8Array>,
): Promise<Omit<Engines, 'tesseract'>> {
  Object.assign(onnx.env.wasm, { numThreads: 1, wasmBinary: await load('runtime') });
  // Both of these trade memory for speed, and a tablet is shorter of memory.
  const options = {
    enableCpuMemArena: false,
    enableMemPattern: false,
    logSeverityLevel: 3,
  } as const;
  const detector = await onnx.InferenceSession.create(await load('detector'), options);
  const recogniser = await onnx.InferenceSession.create(await load('recogniser'), options);
  onnx.env.wasm.wasmBinary = undefined;
  const alphabet = [
    '',
    ...new TextDecoder()
      .decode(await load('alphabet'))
      .trimEnd()
      .split('\n'),
    ' ',
  ];

  async function run(model: Onnx.InferenceSession, picture: Picture) {
    const x = new onnx.Tensor(toPlanes(picture), [1, 3, picture.height, picture.width]);
    return Object.values(await model.run({ x }))[0]?.data as Float32Array;
  }
  return {
    findPrint: (picture) => run(detector, picture),
    paddle: async (strip) => decode(await run(recogniser, strip), alphabet),
  };
}
