import { useTimeout } from '@mantine/hooks';
import { useState } from 'react';
import { useStored } from '../app/offline/use-stored.ts';
import { EmployerContext } from '../app/shell/logo.tsx';
import { SECOND } from '../server/contract/time.ts';
import { Screen, ScreenTitle } from './layout/screen.tsx';
import { LockedKiosk } from './locked-kiosk.tsx';
import { readKioskTablet, settingsOf } from './settings/settings.ts';
import { SetupScreen } from './setup/setup-screen.tsx';

const STORAGE_TIMEOUT_MS = 3 * SECOND;

export function Kiosk() {
  const tablet = useStored(readKioskTablet);
  if (tablet === undefined) return <WaitingForStorage />;
  if (tablet?.locked && tablet.settings.pin) {
    return (
      <EmployerContext value={tablet.settings.pairing?.event.employer}>
        <LockedKiosk tablet={tablet} />
      </EmployerContext>
    );
  }
  return <SetupScreen settings={settingsOf(tablet)} />;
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
