import { useLayoutEffect } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

/** Does what a full page load would: sets the title, and starts the reader at the page's top. */
export function useArrival(title: string): void {
  const { key } = useLocation();
  const navigationType = useNavigationType();

  // Before any effect of the page, which may know a better title.
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  useLayoutEffect(() => {
    // On the first load, and on Back and Forward, the browser restores the position itself.
    if (navigationType !== NavigationType.Push) return;
    scrollTo(0, 0);
    document.querySelector<HTMLElement>('main h1')?.focus({ preventScroll: true });
  }, [key, navigationType]);
}
