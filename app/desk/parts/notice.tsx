import type { ReactNode } from 'react';
import classes from './parts.module.css';
import type { Tone } from './tag.tsx';

interface Props {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}

/** A line that stands out. `danger` is announced at once, so use it for what just went wrong. */
export function Notice({ tone = 'accent', action, children }: Props) {
  return (
    <div className={classes.notice} data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <div>{children}</div>
      {action}
    </div>
  );
}
