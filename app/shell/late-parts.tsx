import { OutboxNotice } from '../offline/outbox-notice.tsx';
import { runOffline } from '../offline/run-offline.ts';
import { UpdatePrompt } from '../offline/update-prompt.tsx';
import { followOpenings } from '../pages/find-work/known-openings.ts';
import { ThemeProvider } from './theme-provider.tsx';
import { Toasts } from './toasts/toasts.tsx';

// The sender starts here because the form pages load this module at once, so every form has one.
runOffline();
followOpenings();

export function Notices() {
  return (
    <div className="container notices">
      <OutboxNotice />
    </div>
  );
}

export function Overlays() {
  return (
    <ThemeProvider>
      <UpdatePrompt />
      <Toasts />
    </ThemeProvider>
  );
}
