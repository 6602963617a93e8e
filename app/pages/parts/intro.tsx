import type { ReactNode } from 'react';
import classes from './intro.module.css';

interface IntroProps {
  /** `hero` and `page` are a page's one main heading. */
  level: 'hero' | 'page' | 'section';
  eyebrow?: string;
  heading: ReactNode;
  lead?: string;
  /** Buttons, set in a row below. */
  children?: ReactNode;
}

export function Intro({ level, eyebrow, heading, lead, children }: IntroProps) {
  return (
    <div className={classes.intro} data-level={level}>
      {eyebrow && <p className={classes.eyebrow}>{eyebrow}</p>}
      {level === 'section' ? <h2>{heading}</h2> : <h1 tabIndex={-1}>{heading}</h1>}
      {lead && <p className={classes.lead}>{lead}</p>}
      {children && <div className={classes.actions}>{children}</div>}
    </div>
  );
}
