import type { ReactNode } from 'react';
import classes from './parts.module.css';

export type Tone = 'neutral' | 'accent' | 'success' | 'danger';

export function Tag({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className={classes.tag} data-tone={tone}>
      {children}
    </span>
  );
}
