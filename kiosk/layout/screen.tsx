import { useEffect, useRef, type ReactNode } from 'react';
import { Logo } from '../../app/shell/logo.tsx';
import { LanguageChoice } from '../language/language-choice.tsx';
import classes from './screen.module.css';

interface ScreenProps {
  /** The button in the top corner. */
  corner?: ReactNode;
  tone?: 'pine';
  /** Offers the event's languages, if it has several. */
  withLanguages?: boolean;
  /** `narrow` is one centred column; `fixed` fills the display and never scrolls. */
  layout?: 'wide' | 'narrow' | 'fixed';
  children: ReactNode;
}

export function Screen({ corner, tone, withLanguages, layout = 'wide', children }: ScreenProps) {
  return (
    <div className={`${classes.screen} ${tone ? 'on-pine' : ''}`} data-layout={layout}>
      <header className={classes.header}>
        <Logo size={44} />
        {withLanguages && <LanguageChoice />}
        {corner}
      </header>
      <main className={classes.main}>{children}</main>
    </div>
  );
}

/** A screen's heading. It takes the focus, since no page load tells a screen reader of the change. */
export function ScreenTitle({ children, lead }: { children: ReactNode; lead?: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className={classes.title}>
      <h1 ref={heading} tabIndex={-1}>
        {children}
      </h1>
      {lead && <p>{lead}</p>}
    </div>
  );
}
