import type { Picture } from '../picture/picture.ts';

export type Language = 'eng' | 'deu' | 'fra' | 'spa';

export interface Word {
  text: string;
  /** From 0 to 1. */
  confidence: number;
  /** Its ends, as shares of the strip's width. */
  from: number;
  to: number;
}

/** Two unrelated recognisers: where they agree letter for letter, they are rarely both wrong. */
export interface Engines {
  /** For each pixel, how likely it is to be in the core of a line. Sides are multiples of 32. */
  findPrint(picture: Picture): Promise<Float32Array>;
  /** Slow, and the better on blurred print. It knows few accents. */
  paddle(strip: Picture): Promise<Word[]>;
  /** Quick, and it knows its language's accents. */
  tesseract(strip: Picture, language: Language): Word[];
}

export const textOf = (words: Word[]) => words.map(({ text }) => text).join(' ');

/** The mean over letters. */
export function confidenceOf(words: Word[]): number {
  const letters = words.reduce((sum, { text }) => sum + text.length, 0);
  return words.reduce((sum, word) => sum + word.confidence * word.text.length, 0) / (letters || 1);
}
