import { IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import { useMessages } from '../../language/messages.ts';
import { buttonClass } from '../button-class.ts';
import { promptToInstall, useInstallState } from '../install.ts';
import classes from './footer.module.css';

/** Opens the browser's own dialog where there is one, and otherwise says how to do it by hand. */
export function InstallButton() {
  const { install } = useMessages().shell.footer;
  const state = useInstallState();
  const [explaining, setExplaining] = useState(false);
  if (state === 'installed') return null;

  const promptable = state === 'promptable';
  const steps = state === 'ios' ? install.ios : install.other;
  return (
    <div className={classes.install}>
      <button
        type="button"
        className={buttonClass('secondary', 'small')}
        aria-expanded={promptable ? undefined : explaining}
        onClick={() => (promptable ? void promptToInstall() : setExplaining(!explaining))}
      >
        <IconDownload size={18} aria-hidden />
        {install.button}
      </button>
      {explaining && !promptable && (
        <ol>
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      )}
    </div>
  );
}
