import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from '../app/errors/error-boundary.tsx';
import { startErrorReporting } from '../app/errors/start-error-reporting.ts';
import { runOffline } from '../app/offline/run-offline.ts';
import { ThemeProvider } from '../app/shell/theme-provider.tsx';
import { Toasts } from '../app/shell/toasts/toasts.tsx';
import { FaultScreen } from './fault-screen.tsx';
import './kiosk.css';
import { Kiosk } from './kiosk.tsx';
import { rememberWaitingApplicants } from './staff/applicants/memory.ts';

startErrorReporting();
// Before the sender starts, since a delivery erases the name.
void rememberWaitingApplicants();
runOffline();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <ThemeProvider>
      <ErrorBoundary fallback={() => <FaultScreen onRestart={() => location.reload()} />}>
        <Kiosk />
      </ErrorBoundary>
      <Toasts />
    </ThemeProvider>,
  );
}
