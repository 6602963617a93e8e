import { startTransition, StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { localePath, splitLocale } from '../server/contract/locales.ts';
import { App } from './app.tsx';
import { collectErrors, startErrorReporting } from './errors/start-error-reporting.ts';
import { loadMessages } from './language/load-messages.ts';
import { setLanguage } from './language/messages.ts';
import { SITE_PAGES, sitePageFor } from './pages/site-pages.ts';
import { servedData } from './shell/page-data.ts';

const { locale } = splitLocale(location.pathname);

const app = (
  <StrictMode>
    <BrowserRouter basename={localePath(locale, '/')}>
      <App />
    </BrowserRouter>
  </StrictMode>
);

async function start(root: HTMLElement): Promise<void> {
  // The same HTML also answers `/Contact/` and `/contact.html`.
  const { canonicalPath } = root.dataset;
  if (canonicalPath && canonicalPath !== location.pathname) {
    history.replaceState(null, '', canonicalPath + location.search + location.hash);
  }

  const isRendered = root.childElementCount > 0;
  setLanguage(locale);
  await Promise.all([
    loadMessages(locale, ['home']),
    isRendered && sitePageFor(location.pathname, servedData).load(),
  ]);
  if (!isRendered) return createRoot(root).render(app);
  // A transition yields to the browser, so scrolling and typing go on while the page hydrates.
  startTransition(() => void hydrateRoot(root, app));
}

/** The network can fail before the worker has its copy, and some browsers allow no worker. */
function loadOtherPages(): void {
  if (navigator.serviceWorker?.controller) return;
  void Promise.allSettled(SITE_PAGES.map(({ load }) => load()));
}

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

collectErrors();
startErrorReporting();
void start(root).then(loadOtherPages);
