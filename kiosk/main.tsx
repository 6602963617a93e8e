import { MantineThemeProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { queryClient } from '../app/api/query-client.ts';
import { ErrorBoundary } from '../app/errors/error-boundary.tsx';
import { startErrorReporting } from '../app/errors/start-error-reporting.ts';
import { loadMessages } from '../app/language/load-messages.ts';
import { runOffline } from '../app/offline/run-offline.ts';
import { ThemeProvider } from '../app/shell/theme-provider.tsx';
import { KIOSK_START_PARTS } from '../server/contract/messages/parts.ts';
import { ignoreDoubleTaps } from './device/ignore-double-taps.ts';
import { ErrorScreen } from './error-screen.tsx';
import './kiosk.css';
import { Kiosk } from './kiosk.tsx';
import { readTabletAhead } from './settings/use-tablet.ts';
import { rememberWaitingApplicants } from './staff/applicants/applicant-cache.ts';
import { kioskTheme } from './theme.ts';

// It is first, since the storage answers in turn.
readTabletAhead();
startErrorReporting();
// This must come before the sender starts, because delivering an entry erases its name.
void rememberWaitingApplicants();
runOffline();
ignoreDoubleTaps();

const root = document.getElementById('root');

function start() {
  if (!root) return;
  createRoot(root).render(
    <ThemeProvider>
      <MantineThemeProvider theme={kioskTheme}>
        <QueryClientProvider client={queryClient}>
          <ErrorBoundary fallback={() => <ErrorScreen onRestart={() => location.reload()} />}>
            <Kiosk />
          </ErrorBoundary>
        </QueryClientProvider>
      </MantineThemeProvider>
    </ThemeProvider>,
  );
}

// At once: left to React, the first screen would queue behind all the work that was begun above.
void loadMessages('en', KIOSK_START_PARTS).then(() => flushSync(start));
