import { useState } from 'react';
import type { SubmissionOptions } from '../use-submission.ts';
import { readWording, wordingToShow, type Offered } from './wording.ts';

/** Follows what is offered until the form is begun, and from then on keeps the words it showed. */
export function useWording(
  { correcting, restored }: SubmissionOptions,
  offered: Offered,
  isBegun: boolean,
) {
  const [shown, setShown] = useState(() =>
    readWording(correcting ? correcting.entry.wording : restored?.wording),
  );
  const wording = correcting ? shown : wordingToShow(isBegun ? shown : {}, offered);
  if (JSON.stringify(wording) !== JSON.stringify(shown)) setShown(wording);
  return wording;
}
