import { lazy, type ComponentType } from 'react';
import { Route, Routes } from 'react-router-dom';
import { SiteLayout } from '../shell/layout/site-layout.tsx';
import { ThemeProvider } from '../shell/theme-provider.tsx';

const found = import.meta.glob<{ default: ComponentType }>([
  '../desk/desk.tsx',
  '../cv-link/cv-link-page.tsx',
  '../my-application/my-application-page.tsx',
]);
const page = (file: string) => lazy(found[file] ?? (() => Promise.reject(new Error(file))));

const Desk = page('../desk/desk.tsx');
const CvLinkPage = page('../cv-link/cv-link-page.tsx');
const MyApplicationPage = page('../my-application/my-application-page.tsx');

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
