import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import classes from './tooltip.module.css';

const OPEN_DELAY_MS = 700;
/** Within this long of one tooltip closing, the next opens at once. */
const SKIP_DELAY_MS = 300;

let lastClosedAt = -Infinity;

interface TooltipProps {
  label: string;
  children: (trigger: { 'aria-describedby': string }) => ReactNode;
}

/** Mantine's tooltip brings a positioning library that would cost the home page 20 kB. */
export function Tooltip({ label, children }: TooltipProps) {
  const id = useId();
  const [open, setOpen] = useState(false);
  const timer = useRef<number>(undefined);

  function openSoon() {
    clearTimeout(timer.current);
    if (performance.now() - lastClosedAt < SKIP_DELAY_MS) setOpen(true);
    else timer.current = window.setTimeout(() => setOpen(true), OPEN_DELAY_MS);
  }

  function close() {
    clearTimeout(timer.current);
    if (open) lastClosedAt = performance.now();
    setOpen(false);
  }

  useEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent) => key === 'Escape' && setOpen(false);
    addEventListener('keydown', closeOnEscape);
    return () => {
      removeEventListener('keydown', closeOnEscape);
      clearTimeout(timer.current);
    };
  }, []);

  return (
    <span
      className={classes.anchor}
      onPointerEnter={({ pointerType }) => pointerType !== 'touch' && openSoon()}
      onPointerLeave={close}
      onFocus={({ target }) => target.matches(':focus-visible') && setOpen(true)}
      onBlur={close}
    >
      {children({ 'aria-describedby': id })}
      <span id={id} role="tooltip" className={classes.tooltip} hidden={!open}>
        {label}
      </span>
    </span>
  );
}
