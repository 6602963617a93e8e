import type { ReactNode } from 'react';
import { Logo } from '../../shell/logo.tsx';
import { useDeskTitle } from '../parts/use-desk-title.ts';
import classes from './doorway.module.css';

/** The screen around whatever comes before the desk: signing in, or using a link. */
export function Doorway({ title, children }: { title: string; children: ReactNode }) {
  useDeskTitle(title);
  return (
    <div className={classes.doorway}>
      <header className="on-pine">
        <a href="/">
          <Logo size={40} />
        </a>
        <p>Every applicant, from the site and the fair, on one desk.</p>
      </header>
      <main>
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}
