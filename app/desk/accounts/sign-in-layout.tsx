import type { ReactNode } from 'react';
import { Logo } from '../../shell/logo.tsx';
import { useDeskTitle } from '../parts/use-desk-title.ts';
import classes from './sign-in-layout.module.css';

/** The layout of the pages that need no session: signing in, and using a one-time link. */
export function SignInLayout({ title, children }: { title: string; children: ReactNode }) {
  useDeskTitle(title);
  return (
    <div className={classes.layout}>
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
