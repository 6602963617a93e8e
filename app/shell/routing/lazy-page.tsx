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
  let loaded: ComponentType | undefined;
  let loading: Promise<ComponentType> | undefined;

  function load(): Promise<ComponentType> {
    loading ??= importPage().then(
      (module) => (loaded = module.default),
      (error: unknown) => {
        addEventListener('online', () => (loading = undefined), { once: true });
        throw error;
      },
    );
    return loading;
  }

  function Page() {
    const Content = loaded ?? use(load());
    return <Content />;
  }

  return { Page, load };
}
