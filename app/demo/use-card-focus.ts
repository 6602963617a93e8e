import { useEffect, useRef } from 'react';
import type { Demo } from './session.ts';

/** Gives the refs for the card's two halves: the screen that changes, and the buttons that stay. */
export function useCardFocus(demo: Demo) {
  const screen = useRef<HTMLDivElement>(null);
  const actions = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // The page is shown before its script runs. A focused button shows that it was clicked then.
    actions.current?.querySelector<HTMLElement>(':focus:not(:focus-visible, :active)')?.click();

    // A call's controls go when it ends, and would take the keyboard's focus with them.
    return demo.state.subscribe(() => {
      if (demo.state.get().phase === 'idle' && screen.current?.contains(document.activeElement)) {
        actions.current?.querySelector('button')?.focus({ preventScroll: true });
      }
    });
  }, [demo]);

  return { screen, actions };
}
