import { getPublicConfig, subscribeToPublicConfig } from '../shell/public-config.ts';
import { captureError, deliverErrorsTo } from './error-queue.ts';
import { rememberField } from './typed-words.ts';

/** Call once, before rendering. Errors are kept until they can be reported. */
export function collectErrors(): void {
  addEventListener('error', ({ error }) => {
    if (error) captureError(error);
  });
  addEventListener('unhandledrejection', ({ reason }) => captureError(reason));
  addEventListener('input', ({ target }) => rememberField(target), { capture: true });
}

/** Nothing is loaded or sent unless the server names a DSN. */
export function startErrorReporting(): void {
  subscribeToPublicConfig(() => void followConfig());
  void followConfig();
}

let reportingTo: string | null = null;

/** A remembered config comes first, so the server's answer can still change or withdraw the DSN. */
async function followConfig(): Promise<void> {
  const config = getPublicConfig();
  if (!config || config.sentryDsn === reportingTo) return;
  const dsn = (reportingTo = config.sentryDsn);
  try {
    const { switchReporter } = await import('./sentry.ts');
    if (dsn === reportingTo) deliverErrorsTo(switchReporter(dsn, config.version));
  } catch {
    // Offline with nothing cached. Errors keep waiting, and the next config tries again.
    reportingTo = null;
  }
}
