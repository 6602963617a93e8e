import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './parts.module.css';

interface Props {
  icon: Icon;
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Picture, title, actions, children }: Props) {
  return (
    <div className={classes.empty}>
      <Picture size={52} stroke={1.5} aria-hidden />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {actions && <div className={classes.actions}>{actions}</div>}
    </div>
  );
}
