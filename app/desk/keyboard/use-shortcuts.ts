import { useLocalStorage, useWindowEvent } from '@mantine/hooks';

/** Single keys misfire under voice control, so they can be switched off. */
export const useShortcutsSwitch = () =>
  useLocalStorage({ key: 'hirebell-desk-shortcuts', defaultValue: true });

const TEXT_FIELDS = 'input:not([type="checkbox"]), textarea, select';

const OVERLAYS = '[role="dialog"], [role="menu"]';

/** Whether the key was pressed alone, and outside any field, menu or dialog. */
export function isShortcut(event: KeyboardEvent): boolean {
  const { target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (!(target instanceof Element) || target.matches(TEXT_FIELDS)) return false;
  return !(target.closest(OVERLAYS) ?? document.querySelector(OVERLAYS));
}

/** Runs what `actionFor` gives. Keys go by the character they type, wherever a layout has it. */
export function useShortcuts(actionFor: (key: string) => (() => void) | undefined): void {
  const [isOn] = useShortcutsSwitch();
  useWindowEvent('keydown', (event) => {
    const action = isOn && isShortcut(event) && actionFor(event.key);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** A key clicks or focuses the first visible control whose `aria-keyshortcuts` names it. */
export function useDeclaredShortcuts(): void {
  useShortcuts((key) => {
    const controls = document.querySelectorAll<HTMLElement>(
      `[aria-keyshortcuts="${CSS.escape(key)}"]`,
    );
    const control = [...controls].find((one) => one.getClientRects().length > 0);
    if (!control) return undefined;
    return control.matches(TEXT_FIELDS) ? () => control.focus() : () => control.click();
  });
}
