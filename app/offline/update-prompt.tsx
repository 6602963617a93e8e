import { useEffect, useState } from 'react';
import { buttonClass } from '../shell/button-class.ts';
import classes from './update-prompt.module.css';
import { applyUpdate, useUpdateReady } from './updates.ts';

/** The prompt's style hides it beside a form in use. The site's own forms say so themselves. */
function markFormInUse({ target }: Event) {
  const form = target instanceof Element ? target.closest('form') : null;
  if (form) form.dataset.inUse ??= 'true';
}

export function UpdatePrompt() {
  const isReady = useUpdateReady();
  const [isDismissed, setDismissed] = useState(false);

  useEffect(() => {
    for (const type of ['input', 'drop']) addEventListener(type, markFormInUse, true);
  }, []);

  return (
    <div aria-live="polite">
      {isReady && !isDismissed && (
        <aside className={classes.prompt} aria-label="New version">
          <p>
            <strong>A new version is ready</strong>
            Updating reloads this page, so finish what you are typing first.
          </p>
          <button type="button" className={buttonClass('primary', 'small')} onClick={applyUpdate}>
            Update
          </button>
          <button
            type="button"
            className={buttonClass('secondary', 'small')}
            onClick={() => setDismissed(true)}
          >
            Later
          </button>
        </aside>
      )}
    </div>
  );
}
