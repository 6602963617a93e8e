import { promptToInstall, useInstallState } from '../../app/shell/install.ts';
import { installedAtLaunch } from '../device/full-screen.ts';
import { Button } from '../layout/button.tsx';
import { Notice } from '../layout/notice.tsx';
import { judgeInstalled, judgeOrigin } from '../readiness/findings.ts';

/** The two things that cannot be mended later without setting up again. Neither blocks a start. */
export function SetupWarnings() {
  const install = useInstallState();
  const installed = judgeInstalled(installedAtLaunch || install === 'installed', install === 'ios');
  const origin = judgeOrigin(isSecureContext);
  return (
    <>
      {!origin.ready && (
        <Notice kind="problem" title="This address is not secure">
          <p>
            {origin.detail} {origin.remedy}
          </p>
        </Notice>
      )}
      {!installed.ready && (
        <Notice kind="info" title="Install the app first">
          <p>
            {installed.detail} {installed.remedy}
          </p>
          {install === 'promptable' && (
            <Button onClick={() => void promptToInstall()}>Install</Button>
          )}
        </Notice>
      )}
    </>
  );
}
