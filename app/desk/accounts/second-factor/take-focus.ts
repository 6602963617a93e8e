/** A `ref` for the control that a new step begins with, since the last step's may have gone. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();
