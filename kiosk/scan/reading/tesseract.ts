import { gunzipSync } from 'fflate';
import type { Picture } from '../picture/picture.ts';
import type { Engines, Language, Word } from './engines.ts';

interface Api {
  Init(folder: null, language: string, engine: number): number;
  SetVariable(name: string, value: string): boolean;
  SetImageFile(orientation: number, angle: number): number;
  Recognize(monitor: null): number;
  GetTSVText(page: number): string;
}

/** The module of tesseract.js-core. The wrapper around it would start a worker of its own. */
export type TesseractCore = (options: { wasmBinary: Uint8Array }) => Promise<{
  FS: { writeFile(path: string, bytes: Uint8Array): void; unlink(path: string): void };
  TessBaseAPI: new () => Api;
}>;

const LSTM_ONLY = 1;
const ONE_LINE = '7';

function toPgm({ width, height, data }: Picture): Uint8Array {
  const header = new TextEncoder().encode(`P5 ${width} ${height} 255\n`);
  const file = new Uint8Array(header.length + width * height);
  file.set(header);
  for (let at = 0; at < width * height; at++) file[header.length + at] = data[at * 4] ?? 0;
  return file;
}

function parseWords(table: string, width: number): Word[] {
  return table.split('\n').flatMap((row) => {
    const [left, , wide, , confidence, text] = row.split('\t').slice(6);
    if (!text?.trim()) return [];
    const [from, to] = [Number(left) / width, (Number(left) + Number(wide)) / width];
    return [{ text, confidence: Number(confidence) / 100, from, to }];
  });
}

export async function startTesseract(
  core: TesseractCore,
  load: (file: 'core' | Language) => Promise<Uint8Array>,
): Promise<Engines['tesseract']> {
  const { FS, TessBaseAPI } = await core({ wasmBinary: await load('core') });
  const open = async (name: Language) => {
    FS.writeFile(`${name}.traineddata`, gunzipSync(await load(name)));
    const api = new TessBaseAPI();
    if (api.Init(null, name, LSTM_ONLY) !== 0) throw new Error(`Tesseract cannot load ${name}.`);
    FS.unlink(`${name}.traineddata`);
    api.SetVariable('tessedit_pageseg_mode', ONE_LINE);
    api.SetVariable('tessedit_do_invert', '0');
    api.SetVariable('debug_file', '/dev/null');
    return api;
  };
  const apis = {
    eng: await open('eng'),
    deu: await open('deu'),
    fra: await open('fra'),
    spa: await open('spa'),
  };

  return (strip, language) => {
    const api = apis[language];
    FS.writeFile('/input', toPgm(strip));
    if (api.SetImageFile(1, 0) !== 0) throw new Error('Tesseract cannot open the picture.');
    api.Recognize(null);
    return parseWords(api.GetTSVText(0), strip.width);
  };
}
