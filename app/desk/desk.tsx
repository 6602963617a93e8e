import './mantine.css';
import { useWindowEvent } from '@mantine/hooks';
import { QueryClientProvider } from '@tanstack/react-query';
import { Route, Routes } from 'react-router-dom';
import { queryClient } from '../api/query-client.ts';
import { JoinPage } from './accounts/join-page.tsx';
import { FactorGate } from './accounts/second-factor/factor-gate.tsx';
import { SignInLayout } from './accounts/sign-in-layout.tsx';
import { SignInPage } from './accounts/sign-in-page.tsx';
import { LiveIdentity } from './identity/live-identity.tsx';
import { DeskLayout } from './layout/desk-layout.tsx';
import { Loading, QueryResult } from './parts/query-result.tsx';
import { useSession } from './use-session.ts';
import { StaffContext } from './use-staff.ts';
import { refreshScreen } from './write.ts';

export default function Desk() {
  useWindowEvent('online', refreshScreen);
  return (
    <QueryClientProvider client={queryClient}>
      <Routes>
        <Route path="join" element={<JoinPage />} />
        <Route path="*" element={<StaffOnly />} />
      </Routes>
    </QueryClientProvider>
  );
}

/** Signing in happens in place, so a link to a record still leads there afterwards. */
function StaffOnly() {
  const session = useSession();
  const { data, error } = session;

  if (!data && !error) return <Loading />;
  if (!data) {
    return (
      <SignInLayout title="The desk needs a connection">
        <QueryResult query={session}>{() => null}</QueryResult>
      </SignInLayout>
    );
  }
  const { user, secondFactor, hasOwner } = data;
  if (!user || !secondFactor) return <SignInPage hasOwner={hasOwner} />;
  return (
    <StaffContext key={user.userId} value={{ ...user, secondFactor }}>
      <FactorGate>
        <LiveIdentity>
          <DeskLayout />
        </LiveIdentity>
      </FactorGate>
    </StaffContext>
  );
}
