import type { Picture } from '../picture/picture.ts';
import type { Quad } from '../picture/quad.ts';
import type { Language } from '../reading/engines.ts';
import type { Details } from '../reading/read-details.ts';

export interface ReaderFile {
  url: string;
  size: number;
  sha256: string;
}

type Paddle = 'onnx' | 'runtime' | 'detector' | 'recogniser' | 'alphabet';
export type ReaderFiles = Record<Paddle | 'tesseract' | 'core' | Language, ReaderFile>;

/** What the page may ask of the worker. `details` and `page` are of the photograph last taken. */
export interface Tasks {
  start: (files: ReaderFiles) => Promise<void>;
  outline: (frame: Picture) => Quad | undefined;
  take: (photo: Picture) => Promise<void>;
  details: () => Promise<Details>;
  page: () => Picture;
}

export type Question = { id: number; task: keyof Tasks; input: unknown };
export type Answer = { id: number; output?: unknown; error?: string };
