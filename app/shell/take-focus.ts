/** A `ref` for what replaces the button that led to it, so that the keyboard is not left on nothing. */
export const takeFocus = (element: HTMLElement | null) => element?.focus();
