import { IconLock } from '@tabler/icons-react';
import { Navigate, NavLink, Route, Routes } from 'react-router-dom';
import { EmptyState } from '../parts/empty-state.tsx';
import { Page } from '../parts/page.tsx';
import { useStaff } from '../use-staff.ts';
import { SECTIONS } from './sections.ts';
import classes from './settings.module.css';

const addressOf = (path = '') => `/desk/settings/${path}`;

export function SettingsSection() {
  const { isOwner } = useStaff();
  const allowed = SECTIONS.filter(({ isOwnersOnly }) => isOwner || !isOwnersOnly);
  return (
    <div className={classes.settings}>
      <nav aria-label="Settings">
        {allowed.map(({ path, label }) => (
          <NavLink key={path} to={addressOf(path)}>
            {label}
          </NavLink>
        ))}
      </nav>
      <div>
        <Routes>
          {SECTIONS.map((section) => (
            <Route
              key={section.path}
              path={`${section.path}/*`}
              element={allowed.includes(section) ? <section.Content /> : <OwnersOnlyPage />}
            />
          ))}
          <Route path="*" element={<Navigate to={addressOf(allowed[0]?.path)} replace />} />
        </Routes>
      </div>
    </div>
  );
}

function OwnersOnlyPage() {
  return (
    <Page title="For owners">
      <EmptyState icon={IconLock} title="Only an owner can open this page" />
    </Page>
  );
}
