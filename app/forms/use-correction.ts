import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { loadCorrection, type Correction } from './correction.ts';

/** The entry that the notice's "Correct" has sent to this page, if it is still on the device. */
export function useCorrection(): Correction | undefined {
  const state: unknown = useLocation().state;
  const key = state instanceof Object && 'correct' in state ? state.correct : undefined;
  const [correction, setCorrection] = useState<Correction>();

  useEffect(() => {
    if (typeof key !== 'string') return;
    let isCurrent = true;
    loadCorrection(key).then(
      (found) => isCurrent && found?.entry.source === 'site' && setCorrection(found),
      () => {},
    );
    return () => {
      isCurrent = false;
    };
  }, [key]);

  return correction;
}
