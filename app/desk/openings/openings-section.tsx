import { Navigate, Route, Routes } from 'react-router-dom';
import { useStaff } from '../use-staff.ts';
import { GeneralPage } from './general/general-page.tsx';
import { NewOpeningPage } from './new-opening-page.tsx';
import { OpeningPage } from './opening-page.tsx';
import { OpeningsPage } from './openings-page.tsx';

export function OpeningsSection() {
  const { isOwner } = useStaff();
  return (
    <Routes>
      <Route
        path="new"
        element={isOwner ? <NewOpeningPage /> : <Navigate to="/desk/openings" replace />}
      />
      <Route path="general" element={<GeneralPage />} />
      <Route path=":id" element={<OpeningPage />} />
      <Route path="*" element={<OpeningsPage />} />
    </Routes>
  );
}
