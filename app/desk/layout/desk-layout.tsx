import { IconMapOff } from '@tabler/icons-react';
import { Link, Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { getOverview } from '../../../server/contract/desk/inbox.ts';
import { ErrorBoundary } from '../../errors/error-boundary.tsx';
import { BurstsNotice } from '../bursts/bursts-notice.tsx';
import { HeldJobsNotice } from '../data/held-jobs.tsx';
import EventsSection from '../events/events-section.tsx';
import { FailingServicesNotice } from '../follow-up/failing-services.tsx';
import { ApplicationsInbox } from '../inbox/applications-inbox.tsx';
import { Inbox } from '../inbox/inbox.tsx';
import { APPLICATIONS, MESSAGES } from '../inbox/kinds.ts';
import { useTypeAhead } from '../keyboard/type-ahead.ts';
import { useDeclaredShortcuts } from '../keyboard/use-shortcuts.ts';
import { UndoBar } from '../letters/undo-bar.tsx';
import { OpeningsSection } from '../openings/openings-section.tsx';
import { EmptyState } from '../parts/empty-state.tsx';
import { Page } from '../parts/page.tsx';
import { MessageView } from '../record/message-view.tsx';
import { ReportPage } from '../report/report-page.tsx';
import { SettingsSection } from '../settings/settings-section.tsx';
import { LIVE, useOperation } from '../use-operation.ts';
import { useStaff } from '../use-staff.ts';
import classes from './layout.module.css';
import { TopBar } from './top-bar.tsx';

export function DeskLayout() {
  const { pathname, search } = useLocation();
  const { isOwner } = useStaff();
  const overview = useOperation(getOverview, {}, LIVE).data;
  const events = overview?.events ?? [];
  useDeclaredShortcuts();
  useTypeAhead();

  return (
    <div className={classes.layout}>
      <TopBar overview={overview} />
      {isOwner && <HeldJobsNotice />}
      <FailingServicesNotice />
      <BurstsNotice />
      <UndoBar />
      <main>
        <ErrorBoundary resetKey={pathname}>
          <Routes>
            <Route index element={<Navigate to={APPLICATIONS.path + search} replace />} />
            <Route path="applications/:id?" element={<ApplicationsInbox events={events} />} />
            <Route
              path="messages/:id?"
              element={<Inbox kind={MESSAGES} events={events} View={MessageView} />}
            />
            <Route path="openings/*" element={<OpeningsSection />} />
            <Route path="events/*" element={<EventsSection />} />
            <Route
              path="follow-up/*"
              element={<Navigate to={`${APPLICATIONS.path}?queue=needs-person`} replace />}
            />
            <Route path="report" element={<ReportPage events={events} />} />
            <Route path="settings/*" element={<SettingsSection />} />
            <Route path="data" element={<Navigate to="/desk/settings/data" replace />} />
            <Route path="team" element={<Navigate to="/desk/settings/team" replace />} />
            <Route path="*" element={<NoSuchPage />} />
          </Routes>
        </ErrorBoundary>
      </main>
    </div>
  );
}

function NoSuchPage() {
  return (
    <Page title="Page Not Found">
      <EmptyState icon={IconMapOff} title="The desk has no page at this address">
        <Link to={APPLICATIONS.path}>Go to the applications</Link>
      </EmptyState>
    </Page>
  );
}
