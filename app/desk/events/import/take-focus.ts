/** A step replaces the button that led to it, and the keyboard must not be left on nothing. */
export const takeFocus = (step: HTMLElement | null) => step?.focus();
