import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { ErrorBoundary } from '../app/errors/error-boundary.tsx';
import { clearToasts } from '../app/shell/toasts/show-toast.tsx';
import { lockDown } from './device/lock-down.ts';
import { preloadIfNoWorker } from './device/lazy-modules.ts';
import { keepAwake } from './device/wake-lock.ts';
import { ErrorScreen } from './error-screen.tsx';
import { useEventLanguages } from './language/use-event-languages.ts';
import { VisitLanguage } from './language/visit-language.tsx';
import type { KioskTablet } from './settings/settings.ts';
import { useLaterScreens } from './use-later-screens.ts';
import { Visit } from './visit/visit.tsx';

export function LockedKiosk({ tablet }: { tablet: KioskTablet }) {
  const later = useLaterScreens();
  const languages = useEventLanguages(tablet.settings);
  // A new key remounts everything. Clearing the fields would not do: undo brings their text back.
  const [visitNumber, setVisitNumber] = useState(0);
  const endVisit = () => {
    clearToasts();
    setVisitNumber((number) => number + 1);
  };

  // The browser may freeze this page as it is, and show it again on Back or Forward.
  useWindowEvent('pagehide', () => flushSync(endVisit));

  useEffect(() => {
    const locked = new AbortController();
    keepAwake(locked.signal);
    lockDown(locked.signal);
    return () => locked.abort();
  }, []);

  useEffect(() => {
    if (!later) return undefined;
    const locked = new AbortController();
    later.keepCheckingIn(locked.signal);
    void later.endDeskSession(locked.signal);
    preloadIfNoWorker();
    return () => locked.abort();
  }, [later]);

  return (
    <VisitLanguage key={visitNumber} offered={languages}>
      <ErrorBoundary fallback={() => <ErrorScreen onRestart={endVisit} />}>
        <Visit tablet={tablet} onEnd={endVisit} />
      </ErrorBoundary>
    </VisitLanguage>
  );
}
