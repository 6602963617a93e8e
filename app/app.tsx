import './shell/theme/base.css';
import { lazy, Suspense, use } from 'react';
import { useLocation } from 'react-router-dom';
import { localePath } from '../server/contract/locales.ts';
import { pageFileFor, SHELL_FILE } from '../server/contract/paths.ts';
import { ErrorBoundary } from './errors/error-boundary.tsx';
import { withMessages } from './language/load-messages.ts';
import { useMessages } from './language/messages.ts';
import { sitePageFor } from './pages/site-pages.ts';
import { SiteLayout } from './shell/layout/site-layout.tsx';
import { PageDataContext } from './shell/page-data.ts';
import { useArrival } from './shell/routing/use-arrival.ts';
import { useLateParts } from './shell/use-late-parts.ts';

const PrivateRoutes = lazy(() => withMessages(import('./pages/private-routes.tsx')));

/** The router's own path leaves out the language. */
const useWholePath = () => localePath(useMessages().locale, useLocation().pathname);

export function App() {
  const pathname = useWholePath();
  const late = useLateParts();
  return (
    <>
      <ErrorBoundary resetKey={pathname}>
        {pageFileFor(pathname) === SHELL_FILE ? (
          <Suspense>
            <PrivateRoutes />
          </Suspense>
        ) : (
          <SiteLayout>
            {late && <late.Notices />}
            <ErrorBoundary resetKey={pathname}>
              <PublicPage />
            </ErrorBoundary>
          </SiteLayout>
        )}
      </ErrorBoundary>
      {late && <late.Overlays />}
    </>
  );
}

function PublicPage() {
  const { Page, name } = sitePageFor(useWholePath(), use(PageDataContext));
  useArrival(useMessages().titles[name].title);
  return <Page />;
}
