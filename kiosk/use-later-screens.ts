import { useSyncExternalStore } from 'react';
import { loadMessages } from '../app/language/load-messages.ts';
import { observable } from '../sw/observable.ts';
import type * as LaterScreens from './later-screens.ts';

const loaded = observable<PromiseSettledResult<typeof LaterScreens> | undefined>(undefined);

/** No form is shown without the sender, but the sender and updates run even if the forms fail. */
async function load() {
  const [screens] = await Promise.all([
    import('./later-screens.ts'),
    import('./background.ts'),
    loadMessages('en', ['site']),
  ]);
  screens.queryClient.mount();
  return screens;
}

/** Called straight after the first frame, so that no visitor ever needs the network for a screen. */
export async function loadLaterScreens(): Promise<void> {
  const [result] = await Promise.allSettled([load()]);
  loaded.set(result);
}

/** Undefined for a moment after a launch. Suspense would do, but holds a screen back for 300 ms. */
export function useLaterScreens(): typeof LaterScreens | undefined {
  const result = useSyncExternalStore(loaded.subscribe, loaded.get);
  if (result?.status === 'rejected') throw result.reason;
  return result?.value;
}
