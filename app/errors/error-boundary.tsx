import { Component, type ReactNode } from 'react';
import { localePath } from '../../server/contract/locales.ts';
import { useMessages } from '../language/messages.ts';
import { buttonClass } from '../shell/button-class.ts';
import classes from './error-boundary.module.css';
import { captureError } from './error-queue.ts';

interface FallbackProps {
  /** Draws the children afresh. */
  retry: () => void;
}

interface ErrorBoundaryProps {
  children: ReactNode;
  /** A change, such as a new route, clears the error. */
  resetKey?: string;
  fallback?: (props: FallbackProps) => ReactNode;
}

interface ErrorBoundaryState {
  failed: boolean;
  resetKey?: string;
}

/** Sentry has a boundary too, but using it would load Sentry with the page. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, ErrorBoundaryState> {
  override state: ErrorBoundaryState = { failed: false, resetKey: this.props.resetKey };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  static getDerivedStateFromProps({ resetKey }: ErrorBoundaryProps, state: ErrorBoundaryState) {
    return resetKey === state.resetKey ? null : { failed: false, resetKey };
  }

  override componentDidCatch(error: unknown) {
    captureError(error);
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    const retry = () => this.setState({ failed: false });
    return this.props.fallback ? this.props.fallback({ retry }) : <WayBack />;
  }
}

/** Both actions reload the page, which also fetches a script that failed to download. */
function WayBack() {
  const { locale, shell } = useMessages();
  return (
    <div className={classes.wayBack} role="alert">
      <h1>{shell.fault.heading}</h1>
      <p>{shell.fault.text}</p>
      <div>
        <button type="button" className={buttonClass('primary')} onClick={() => location.reload()}>
          {shell.fault.reload}
        </button>
        <a className={buttonClass('secondary')} href={localePath(locale, '/')}>
          {shell.fault.home}
        </a>
      </div>
    </div>
  );
}
