import { use, type ComponentType } from 'react';

export interface LazyPage {
  Page: ComponentType;
  load: () => Promise<unknown>;
}

/**
 * Like `React.lazy`, but once `load` has finished the page renders without suspending, so that it
 * hydrates with the rest; and a load that failed is tried again when the network returns.
 */
export function lazyPage(importPage: () => Promise<{ default: ComponentType }>): LazyPage {
  let loading: ReturnType<typeof importPage> | undefined;

  function load() {
    if (loading) return loading;
    const attempt = (loading = importPage());
    attempt.then(
      // React's convention for a promise that `use` may read at once.
      (value) => void Object.assign(attempt, { status: 'fulfilled', value }),
      () => addEventListener('online', () => (loading = undefined), { once: true }),
    );
    return attempt;
  }

  function Page() {
    const { default: Content } = use(load());
    return <Content />;
  }

  return { Page, load };
}
