import { useLocalStorage, useWindowEvent } from '@mantine/hooks';

/** Single keys misfire under voice control, so they can be switched off. */
export const useShortcutsSwitch = () =>
  useLocalStorage({ key: 'hirebell-desk-shortcuts', defaultValue: true });

const TEXT_FIELDS = 'input:not([type="checkbox"]), textarea, select';

/**
 * Runs what `actionFor` gives for a key that was pressed outside any field, menu or dialog. Keys
 * go by the character they type, wherever a keyboard layout has it.
 */
export function useShortcuts(actionFor: (key: string) => (() => void) | undefined): void {
  const [isOn] = useShortcutsSwitch();
  useWindowEvent('keydown', (event) => {
    const { target, key } = event;
    if (!isOn || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof Element) || target.matches(TEXT_FIELDS)) return;
    const overlays = '[role="dialog"], [role="menu"]';
    if (target.closest(overlays) ?? document.querySelector(overlays)) return;
    const action = actionFor(key);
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
    const control = [...controls].find(
      (one) => one.getClientRects().length > 0 && !one.closest('[inert]'),
    );
    if (!control) return undefined;
    return control.matches(TEXT_FIELDS) ? () => control.focus() : () => control.click();
  });
}
