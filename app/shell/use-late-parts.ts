import { useEffect, useState } from 'react';
import { withMessages } from '../language/load-messages.ts';

type LateParts = typeof import('./late-parts.tsx');

/** What a page does not need in order to be read and used: null until it has loaded. */
export function useLateParts(): LateParts | null {
  const [parts, setParts] = useState<LateParts | null>(null);
  useEffect(() => {
    const load = () => {
      withMessages(import('./late-parts.tsx')).then(setParts, () => {
        addEventListener('online', load, { once: true });
      });
    };
    load();
    return () => removeEventListener('online', load);
  }, []);
  return parts;
}
