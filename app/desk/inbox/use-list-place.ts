import { useEffect, useRef } from 'react';

/** On a phone a record hides the list. Call the result as one opens, to come back to that place. */
export function useListPlace(isListShown: boolean): () => void {
  const top = useRef<number>(undefined);
  useEffect(() => {
    if (!isListShown || top.current === undefined) return;
    scrollTo({ top: top.current, behavior: 'instant' });
    top.current = undefined;
  }, [isListShown]);
  return () => {
    top.current = scrollY;
  };
}
