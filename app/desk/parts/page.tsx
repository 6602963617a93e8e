import type { ReactNode } from 'react';
import classes from './parts.module.css';
import { useDeskTitle } from './use-desk-title.ts';

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A section of the desk: its one `h1`, then a column of panels. */
export function Page({ title, description, actions, children }: Props) {
  useDeskTitle(title);
  return (
    <div className={classes.page}>
      <header className={classes.heading}>
        <div>
          <h1>{title}</h1>
          {description && <p>{description}</p>}
        </div>
        {actions && <div className={classes.actions}>{actions}</div>}
      </header>
      {children}
    </div>
  );
}
