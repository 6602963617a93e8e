import './site-layout.css';
import type { ReactNode } from 'react';
import { chrome } from '../../content.ts';
import { buttonClass } from '../button-class.ts';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';

export function SiteLayout({ children }: { children: ReactNode }) {
  return (
    <div className="site">
      <a href="#content" className={`skip-link ${buttonClass('primary', 'small')}`}>
        {chrome.skipLink}
      </a>
      <Header />
      <main id="content" tabIndex={-1}>
        {children}
      </main>
      <Footer />
    </div>
  );
}
