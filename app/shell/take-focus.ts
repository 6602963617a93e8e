/** A `ref` that focuses its element. Use it on whatever replaces the button that had the focus. */
export const takeFocus = (element: HTMLElement | null) => element?.focus();
