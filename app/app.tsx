import './shell/theme/base.css';
import { lazy, Suspense } from 'react';
import { useLocation } from 'react-router-dom';
import { pageFileFor, SHELL_FILE } from '../server/contract/paths.ts';
import { ErrorBoundary } from './errors/error-boundary.tsx';
import { sitePageFor } from './pages/site-pages.ts';
import { SiteLayout } from './shell/layout/site-layout.tsx';
import { useArrival } from './shell/routing/use-arrival.ts';
import { useLateParts } from './shell/use-late-parts.ts';

const PrivateRoutes = lazy(() => import('./pages/private-routes.tsx'));

export function App() {
  const { pathname } = useLocation();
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
  const { Page, meta } = sitePageFor(useLocation().pathname);
  useArrival(meta.title);
  return <Page />;
}
