import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { loadCorrection, type Correction } from './correction.ts';

export interface FormStart {
  /** The entry that the notice's "Correct" has sent to this page, if it is still on the device. */
  correcting?: Correction;
  /** False for the form that the page opened with. */
  wasAskedFor: boolean;
  startAgain: () => void;
}

/** What a site form starts from. `round` is its React key: each start is a new form. */
export function useFormStart(): FormStart & { round: number } {
  const state: unknown = useLocation().state;
  const [start, setStart] = useState<{ round: number; correcting?: Correction }>({ round: 0 });

  useEffect(() => {
    const key = state instanceof Object && 'correct' in state ? state.correct : undefined;
    if (typeof key !== 'string') return;
    let isCurrent = true;
    loadCorrection(key).then(
      (correcting) => {
        if (!isCurrent || correcting?.entry.source !== 'site') return;
        setStart(({ round }) => ({ round: round + 1, correcting }));
      },
      () => {},
    );
    return () => {
      isCurrent = false;
    };
  }, [state]);

  return {
    ...start,
    wasAskedFor: start.round > 0,
    startAgain: () => setStart(({ round }) => ({ round: round + 1 })),
  };
}
