import { useWindowEvent } from '@mantine/hooks';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { isShortcut, useShortcutsSwitch } from './use-shortcuts.ts';

const RECORD_PATH = /^\/desk\/(?:applications|messages)\/./;
const RECORD_KEY = /^[1-5nsd]$/;
const TYPING_KEY = /^(?:.|Enter|Backspace|Escape)$/u;

let shownPath: string | undefined;
let held = { path: '', keys: [] as KeyboardEvent[] };

/** The address changes at once, while the last record may still be on the screen. */
const isOpening = () => RECORD_PATH.test(location.pathname) && location.pathname !== shownPath;

/** Holds a key that is meant for a record still on its way, and all that are typed after it. */
export function useTypeAhead(): void {
  const [isOn] = useShortcutsSwitch();
  function hold(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (!isOn || !isOpening()) return;
    if (held.path !== location.pathname) held = { path: location.pathname, keys: [] };
    const isCommand = (metaKey || (ctrlKey && !altKey)) && key !== 'Enter';
    const isHeld =
      held.keys.length > 0
        ? TYPING_KEY.test(key) && !isCommand
        : RECORD_KEY.test(key) && isShortcut(event);
    if (!isHeld) return;
    event.preventDefault();
    event.stopPropagation();
    held.keys.push(event);
  }
  useWindowEvent('keydown', hold, { capture: true });
}

/** A browser types nothing for a key that a script presses, so that is done here. */
function press({ key, ctrlKey, metaKey }: KeyboardEvent): void {
  const target = document.activeElement ?? document.body;
  const init = { key, ctrlKey, metaKey, bubbles: true, cancelable: true };
  const isUnclaimed = target.dispatchEvent(new KeyboardEvent('keydown', init));
  if (!isUnclaimed || !target.matches('input:focus, textarea:focus')) return;
  if (key === 'Backspace') document.execCommand('delete');
  else if (key !== 'Enter') document.execCommand('insertText', false, key);
  else if (!ctrlKey && !metaKey) document.execCommand('insertLineBreak');
}

async function release(): Promise<void> {
  // React renders between the keys, as it does between real ones.
  await Promise.resolve();
  const event = isOpening() ? undefined : held.keys.shift();
  if (!event) return;
  press(event);
  held.path = location.pathname;
  await release();
}

/** Gives the record its held keys once it shows. They are dropped if it fails, or another opens. */
export function useHeldKeys(state: 'loading' | 'shown' | 'failed'): void {
  const { pathname } = useLocation();
  useEffect(() => {
    if (state === 'failed' || held.path !== pathname) held.keys = [];
    if (state !== 'loading') shownPath = pathname;
    void release();
    return () => {
      shownPath = undefined;
      if (held.path !== location.pathname) held.keys = [];
    };
  }, [state, pathname]);
}
