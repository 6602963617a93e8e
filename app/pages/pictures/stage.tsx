import type { ReactNode } from 'react';
import { Rings } from '../parts/rings.tsx';
import classes from './stage.module.css';

/** The backdrop of a product picture. Pictures are sized in `em`, so they scale with the stage. */
export function Stage({ className = '', children }: { className?: string; children: ReactNode }) {
  return (
    <div className={classes.stage}>
      <Rings />
      <div className={`${classes.scene} ${className}`}>{children}</div>
    </div>
  );
}
