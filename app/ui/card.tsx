import '@mantine/core/styles/Paper.layer.css';
import { Paper } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import classes from './card.module.css';

interface CardProps {
  /** Makes the card a region, named by this `h2`. */
  title?: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Card({ title, description, actions, children }: CardProps) {
  const titleId = useId();
  return (
    <Paper component="section" className={classes.card} aria-labelledby={title && titleId}>
      {title && (
        <div className={classes.heading}>
          <div>
            <h2 id={titleId}>{title}</h2>
            {description && <p>{description}</p>}
          </div>
          {actions}
        </div>
      )}
      {children}
    </Paper>
  );
}
