import { Button } from '@mantine/core';
import { promptToInstall, useInstallState } from '../../app/shell/install.ts';
import { Notice } from '../../app/ui/notice.tsx';
import { installedAtLaunch } from '../device/full-screen.ts';
import { judgeInstalled, judgeOrigin } from '../readiness/findings.ts';

/** Fixing either of these later means setting the tablet up again. Neither blocks the setup. */
export function SetupWarnings() {
  const install = useInstallState();
  const installed = judgeInstalled(installedAtLaunch || install === 'installed', install === 'ios');
  const origin = judgeOrigin(isSecureContext);
  return (
    <>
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
