import { lazy } from 'react';
import { Outlet, Route, Routes } from 'react-router-dom';
import { SiteLayout } from '../shell/layout/site-layout.tsx';
import { ThemeProvider } from '../shell/theme-provider.tsx';

const Desk = lazy(() => import('../desk/desk.tsx'));
const CvLinkPage = lazy(() => import('../cv-link/cv-link-page.tsx'));
const MyApplicationPage = lazy(() => import('../my-application/my-application-page.tsx'));

/** The pages behind a sign-in or a personal link. They are rendered in the browser only. */
export default function PrivateRoutes() {
  return (
    <ThemeProvider>
      <Routes>
        <Route path="/desk/*" element={<Desk />} />
        <Route
          element={
            <SiteLayout>
              <Outlet />
            </SiteLayout>
          }
        >
          <Route path="/cv/*" element={<CvLinkPage />} />
          <Route path="/my-application/*" element={<MyApplicationPage />} />
        </Route>
      </Routes>
    </ThemeProvider>
  );
}
