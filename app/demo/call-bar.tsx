import { useEffect, useState, type RefObject } from 'react';
import { useMessages } from '../language/messages.ts';
import { buttonClass } from '../shell/button-class.ts';
import classes from './call-bar.module.css';
import type { DemoState } from './demo-state.ts';

interface CallBarProps {
  state: DemoState;
  /** The card's own button that ends the call. */
  standsInFor: RefObject<HTMLElement | null>;
  onEnd: () => void;
}

function statusOf(state: DemoState) {
  if (state.phase !== 'connected') return 'connecting';
  return state.muted ? 'muted' : 'on';
}

/** Keeps a live call, and the way to end it, in sight when the card is scrolled away. */
export function CallBar({ state, standsInFor, onEnd }: CallBarProps) {
  const { bar } = useMessages().conversation;
  const [isNeeded, setNeeded] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setNeeded(!seen.at(-1)?.isIntersecting));
    if (standsInFor.current) observer.observe(standsInFor.current);
    return () => observer.disconnect();
  }, [standsInFor]);
  if (!isNeeded) return null;

  return (
    <div className={classes.bar}>
      <output>{bar[statusOf(state)]}</output>
      <button type="button" className={buttonClass('primary', 'small')} onClick={onEnd}>
        {bar.end}
      </button>
    </div>
  );
}
