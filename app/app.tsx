import { useLocation } from 'react-router-dom';
import { pageFileFor, SHELL_FILE } from '../server/contract/paths.ts';
import { ErrorBoundary } from './errors/error-boundary.tsx';
import { PrivateRoutes } from './pages/private-routes.tsx';
import { sitePageFor } from './pages/site-pages.ts';
import { SiteLayout } from './shell/layout/site-layout.tsx';
import { useArrival } from './shell/routing/use-arrival.ts';
import { ThemeProvider } from './shell/theme-provider.tsx';
import { useLateParts } from './shell/use-late-parts.ts';

export function App() {
  const { pathname } = useLocation();
  const late = useLateParts();
  return (
    <ThemeProvider>
      <ErrorBoundary resetKey={pathname}>
        {pageFileFor(pathname) === SHELL_FILE ? (
          <PrivateRoutes />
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
    </ThemeProvider>
  );
}

function PublicPage() {
  const { Page, meta } = sitePageFor(useLocation().pathname);
  useArrival(meta.title);
  return <Page />;
}
