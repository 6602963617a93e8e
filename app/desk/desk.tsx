import '@mantine/core/styles.layer.css';
import { useEffect } from 'react';
import { Route, Routes } from 'react-router-dom';
import { getSession } from '../../server/contract/desk/accounts.ts';
import { Doorway } from './accounts/doorway.tsx';
import { JoinPage } from './accounts/join-page.tsx';
import { SignInPage } from './accounts/sign-in-page.tsx';
import { deskEvents } from './api.ts';
import { Frame } from './frame/frame.tsx';
import { Loaded, Loading } from './parts/loaded.tsx';
import { useQuery } from './use-query.ts';
import { StaffContext } from './use-staff.ts';

export default function Desk() {
  return (
    <Routes>
      <Route path="join" element={<JoinPage />} />
      <Route path="*" element={<StaffOnly />} />
    </Routes>
  );
}

/** Signing in happens in place, so a link to a record still leads there afterwards. */
function StaffOnly() {
  const session = useQuery(getSession);
  const { data, error, reload } = session;
  useEffect(() => {
    deskEvents.addEventListener('signed-out', reload);
    return () => deskEvents.removeEventListener('signed-out', reload);
  }, [reload]);

  if (!data && !error) return <Loading />;
  if (!data) {
    return (
      <Doorway title="The desk needs a connection">
        <Loaded query={session}>{() => null}</Loaded>
      </Doorway>
    );
  }
  if (!data.user) return <SignInPage hasOwner={data.hasOwner} />;
  return (
    <StaffContext value={data.user}>
      <Frame />
    </StaffContext>
  );
}
