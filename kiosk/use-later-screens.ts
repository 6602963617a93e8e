import { createContext, useEffect, useState } from 'react';
import { loadMessages } from '../app/language/load-messages.ts';
import type * as LaterScreens from './later-screens.ts';

/** Undefined for a moment after a launch. Suspense would do, but holds a screen back for 300 ms. */
export const LaterScreensContext = createContext<typeof LaterScreens | undefined>(undefined);

async function loadScreens() {
  const [screens] = await Promise.all([import('./later-screens.ts'), loadMessages('en', ['site'])]);
  return screens;
}

/** Loads them straight after the first frame, so that no visitor ever needs the network for one. */
export function useLaterScreens(hasFirstScreen: boolean): typeof LaterScreens | undefined {
  const [loaded, setLoaded] = useState<PromiseSettledResult<typeof LaterScreens>>();

  useEffect(() => {
    if (!hasFirstScreen) return;
    const load = () => void Promise.allSettled([loadScreens()]).then(([it]) => setLoaded(it));
    // A hidden page draws no frame.
    if (document.hidden) load();
    else requestAnimationFrame(() => setTimeout(load));
  }, [hasFirstScreen]);

  if (loaded?.status === 'rejected') throw loaded.reason;
  return loaded?.value;
}
