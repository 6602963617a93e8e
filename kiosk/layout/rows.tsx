import { IconAlertTriangle, IconCheck, IconClock, IconX } from '@tabler/icons-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from './button.tsx';
import classes from './rows.module.css';

const MARKS = { good: IconCheck, pending: IconClock, warning: IconAlertTriangle, bad: IconX };

/** A list that shows its first `limit` rows until it is asked for the rest. */
export function Rows({ limit = Infinity, children }: { limit?: number; children: ReactElement[] }) {
  const [all, setAll] = useState(false);
  return (
    <>
      <ul className={classes.rows}>{all ? children : children.slice(0, limit)}</ul>
      {children.length > limit && (
        <Button aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show all ${children.length}`}
        </Button>
      )}
    </>
  );
}

interface RowProps {
  mark?: ReactNode;
  title: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Row({ mark, title, actions, children }: RowProps) {
  return (
    <li className={classes.row}>
      {mark}
      <div className={classes.text}>
        <h3 dir="auto">{title}</h3>
        {children}
      </div>
      {actions && <div className={classes.actions}>{actions}</div>}
    </li>
  );
}

export function Mark({ tone, label }: { tone: keyof typeof MARKS; label: string }) {
  const Icon = MARKS[tone];
  return (
    <>
      <Icon className={classes.mark} data-tone={tone} aria-hidden />
      <span className="visually-hidden">{label}</span>
    </>
  );
}
