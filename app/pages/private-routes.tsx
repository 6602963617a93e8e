import { lazy } from 'react';
import { Route, Routes } from 'react-router-dom';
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
          path="/cv/*"
          element={
            <SiteLayout>
              <CvLinkPage />
            </SiteLayout>
          }
        />
        <Route
          path="/my-application/*"
          element={
            <SiteLayout>
              <MyApplicationPage />
            </SiteLayout>
          }
        />
      </Routes>
    </ThemeProvider>
  );
}
