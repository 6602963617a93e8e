import type { ReactNode } from 'react';
import classes from './parts.module.css';

export function ItemList({ children }: { children: ReactNode }) {
  return <ul className={classes.items}>{children}</ul>;
}

interface Props {
  title: ReactNode;
  detail: ReactNode;
  /** Stands at the end of the line. */
  children?: ReactNode;
}

export function Item({ title, detail, children }: Props) {
  return (
    <li>
      <div>
        <strong>{title}</strong>
        <p>{detail}</p>
      </div>
      {children}
    </li>
  );
}
