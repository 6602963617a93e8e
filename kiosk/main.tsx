import { MantineThemeProvider } from '@mantine/core';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from '../app/errors/error-boundary.tsx';
import { collectErrors, startErrorReporting } from '../app/errors/start-error-reporting.ts';
import { loadMessages } from '../app/language/load-messages.ts';
import { ThemeProvider } from '../app/shell/theme-provider.tsx';
import { KIOSK_START_PARTS } from '../server/contract/messages/parts.ts';
import { SECOND } from '../server/contract/time.ts';
import { ignoreDoubleTaps } from './device/ignore-double-taps.ts';
import { ErrorScreen } from './error-screen.tsx';
import './kiosk.css';
import { Kiosk } from './kiosk.tsx';
import { readTabletAhead } from './settings/use-tablet.ts';
import { kioskTheme } from './theme.ts';
import { loadLaterScreens } from './use-later-screens.ts';

/** Slow storage, or a hidden page that draws no frame, must not keep the sender from starting. */
const PATIENCE_MS = SECOND;

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

function draw(root: HTMLElement) {
  createRoot(root).render(
    <ThemeProvider>
      <MantineThemeProvider theme={kioskTheme}>
        <ErrorBoundary fallback={() => <ErrorScreen onRestart={() => location.reload()} />}>
          <Kiosk />
        </ErrorBoundary>
      </MantineThemeProvider>
    </ThemeProvider>,
  );
}

/** The start screen comes before all else, and in one drawing. */
async function launch(root: HTMLElement) {
  const overdue = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  try {
    await Promise.all([
      Promise.race([readTabletAhead(), overdue]),
      loadMessages('en', KIOSK_START_PARTS),
    ]);
    flushSync(() => draw(root));
    await Promise.race([nextFrame(), overdue]);
  } finally {
    void loadLaterScreens();
    startErrorReporting();
  }
}

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

void launch(root);
collectErrors();
ignoreDoubleTaps();
