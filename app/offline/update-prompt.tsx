import { useEffect, useState } from 'react';
import { useMessages } from '../language/messages.ts';
import { buttonClass } from '../shell/button-class.ts';
import classes from './update-prompt.module.css';
import { applyUpdate, useUpdateReady } from './updates.ts';

/** The prompt's style hides it beside a form in use. The site's own forms say so themselves. */
function markFormInUse({ target }: Event) {
  const form = target instanceof Element ? target.closest('form') : null;
  if (form) form.dataset.inUse ??= 'true';
}

export function UpdatePrompt() {
  const { offline } = useMessages();
  const isReady = useUpdateReady();
  const [isDismissed, setDismissed] = useState(false);

  useEffect(() => {
    for (const type of ['input', 'drop']) addEventListener(type, markFormInUse, true);
  }, []);

  return (
    <div aria-live="polite">
      {isReady && !isDismissed && (
        <aside className={classes.prompt} aria-label={offline.update.label}>
          <p>
            <strong>{offline.update.heading}</strong>
            {offline.update.text}
          </p>
          <button type="button" className={buttonClass('primary', 'small')} onClick={applyUpdate}>
            {offline.update.apply}
          </button>
          <button
            type="button"
            className={buttonClass('secondary', 'small')}
            onClick={() => setDismissed(true)}
          >
            {offline.update.later}
          </button>
        </aside>
      )}
    </div>
  );
}
