import { OutboxNotice } from '../offline/outbox-notice.tsx';
import { runOffline } from '../offline/run-offline.ts';
import { UpdatePrompt } from '../offline/update-prompt.tsx';
import { ThemeProvider } from './theme-provider.tsx';
import { Toasts } from './toasts/toasts.tsx';

// Here, because the form pages ask for this module at once: no form is left without its sender.
runOffline();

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
