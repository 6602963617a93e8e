import { Button } from '@mantine/core';
import { useOutbox } from '../../app/offline/use-outbox.ts';
import { promptToInstall, useInstallState } from '../../app/shell/install.ts';
import { Notice } from '../../app/ui/notice.tsx';
import { isWaiting } from '../../sw/outbox/entry.ts';
import { installedAtLaunch } from '../device/full-screen.ts';
import { judgeInstalled, judgeOrigin } from '../readiness/findings.ts';

function UnsentWarning() {
  const entries = useOutbox('kiosk')?.entries ?? [];
  if (entries.length === 0) return null;
  const title =
    entries.length === 1
      ? 'One entry has not been sent'
      : `${entries.length} entries have not been sent`;
  return (
    <Notice tone="danger" title={title}>
      <p>
        {entries.every(isWaiting)
          ? 'Keep the app open and online until this notice goes.'
          : 'Start the kiosk, and correct what is parked in its staff panel.'}{' '}
        Do not wipe or return this tablet yet.
      </p>
    </Notice>
  );
}

/** Fixing the address or the installation later means setting the tablet up again. Neither blocks the setup. */
export function SetupWarnings() {
  const install = useInstallState();
  const installed = judgeInstalled(installedAtLaunch || install === 'installed', install === 'ios');
  const origin = judgeOrigin(isSecureContext);
  return (
    <>
      <UnsentWarning />
      {!origin.ready && (
        <Notice tone="danger" title="This address is not secure">
          <p>
            {origin.detail} {origin.remedy}
          </p>
        </Notice>
      )}
      {!installed.ready && (
        <Notice
          title="Install the app first"
          action={
            install === 'promptable' && (
              <Button onClick={() => void promptToInstall()}>Install</Button>
            )
          }
        >
          <p>
            {installed.detail} {installed.remedy}
          </p>
        </Notice>
      )}
    </>
  );
}
