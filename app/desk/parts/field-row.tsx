import type { ReactNode } from 'react';
import classes from './parts.module.css';

/** Labelled fields and their button on one line, which stays level when a field shows an error. */
export function FieldRow({ children }: { children: ReactNode }) {
  return <div className={classes.fieldRow}>{children}</div>;
}
