import { Component, type ReactNode } from 'react';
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
  return (
    <div className={classes.wayBack} role="alert">
      <h1>Something went wrong</h1>
      <p>This page hit a fault. Anything already saved is safe and will still be sent.</p>
      <div>
        <button type="button" className={buttonClass('primary')} onClick={() => location.reload()}>
          Reload the page
        </button>
        <a className={buttonClass('secondary')} href="/">
          Go to the home page
        </a>
      </div>
    </div>
  );
}
