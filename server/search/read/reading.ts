import type { CvFormat } from '../../contract/cv/detect-format.ts';
import type { CvProblem } from '../tables.ts';

/** About thirty full pages. The rest of a longer document is left out of search. */
export const MAX_TEXT_LENGTH = 100_000;

export interface CvFile {
  format: CvFormat;
  bytes: Buffer;
}

export interface Effort {
  /** The processor time after which no more of a scan is read. Without any, scans are left waiting. */
  recognitionMs?: number;
}

/** What the reader of one format gives, if it has more to say than the text. */
export interface Found {
  text: string;
  isRecognised?: boolean;
  awaitsRecognition?: boolean;
}

export interface Reading extends Pick<Found, 'text' | 'isRecognised'> {
  problem: CvProblem | null;
}

/** Thrown by a reader that knows why it cannot go on. Any other error means a damaged file. */
export class Unreadable extends Error {
  readonly problem: CvProblem;

  constructor(problem: CvProblem) {
    super(problem);
    this.problem = problem;
  }
}
