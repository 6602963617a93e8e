import { useEffect } from 'react';

/** Follows `useArrival`, which knows only the title of Find Work itself. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}
