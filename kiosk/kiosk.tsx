import { useTimeout } from '@mantine/hooks';
import { QueryClientContext } from '@tanstack/react-query';
import { useState } from 'react';
import { EmployerContext } from '../app/shell/logo.tsx';
import { SECOND } from '../server/contract/time.ts';
import { Screen, ScreenTitle } from './layout/screen.tsx';
import { LockedKiosk } from './locked-kiosk.tsx';
import { settingsOf } from './settings/settings.ts';
import { useTablet } from './settings/use-tablet.ts';
import { useLaterScreens } from './use-later-screens.ts';

/** The launch has already waited a second for it. */
const STORAGE_TIMEOUT_MS = 2 * SECOND;

export function Kiosk() {
  const tablet = useTablet();
  const later = useLaterScreens();
  if (tablet === undefined) return <WaitingForStorage />;
  return (
    <QueryClientContext value={later?.queryClient}>
      {tablet?.locked && tablet.settings.pin ? (
        <EmployerContext value={tablet.settings.pairing?.event.employer}>
          <LockedKiosk tablet={tablet} />
        </EmployerContext>
      ) : (
        later && <later.SetupScreen settings={settingsOf(tablet)} />
      )}
      {later && <later.Toasts />}
    </QueryClientContext>
  );
}

function WaitingForStorage() {
  const [overdue, setOverdue] = useState(false);
  useTimeout(() => setOverdue(true), STORAGE_TIMEOUT_MS, { autoInvoke: true });
  if (!overdue) return null;
  return (
    <Screen layout="narrow">
      <ScreenTitle lead="The kiosk keeps trying. If this stays, close the app and open it again, and check that the browser allows this site to store data. Do not clear its data.">
        This tablet’s storage is not answering
      </ScreenTitle>
    </Screen>
  );
}
