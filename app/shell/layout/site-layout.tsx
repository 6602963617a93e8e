import './site-layout.css';
import type { ReactNode } from 'react';
import { useMessages } from '../../language/messages.ts';
import { buttonClass } from '../button-class.ts';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';

export function SiteLayout({ children }: { children: ReactNode }) {
  const { skipLink } = useMessages().shell;
  return (
    <div className="site">
      <a href="#content" className={`skip-link ${buttonClass('primary', 'small')}`}>
        {skipLink}
      </a>
      <Header />
      <main id="content" tabIndex={-1}>
        {children}
      </main>
      <Footer />
    </div>
  );
}
