import { lazy, Suspense } from 'react';
import { Route, Routes } from 'react-router-dom';
import { Loading } from '../parts/query-result.tsx';
import { EventPage } from './event-page.tsx';
import { EventsPage } from './events-page.tsx';
import { PosterPage } from './poster/poster-page.tsx';

// Lazy, because nothing else in the desk needs its decryption code.
const ImportPage = lazy(() => import('./import/import-page.tsx'));

export default function EventsSection() {
  return (
    <Suspense fallback={<Loading />}>
      <Routes>
        <Route path="import" element={<ImportPage />} />
        <Route path=":id" element={<EventPage />} />
        <Route path=":id/poster" element={<PosterPage />} />
        <Route path="*" element={<EventsPage />} />
      </Routes>
    </Suspense>
  );
}
