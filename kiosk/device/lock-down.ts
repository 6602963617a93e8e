/** Each leads out of the kiosk, or leaves a visitor's words on the clipboard for the next. */
const BLOCKED_EVENTS = ['contextmenu', 'copy', 'cut', 'dragover', 'drop'] as const;

/** Blocks Back, the context menu, the clipboard and dropped files, until `signal` aborts. */
export function lockDown(signal: AbortSignal): void {
  for (const type of BLOCKED_EVENTS) {
    window.addEventListener(type, (event) => event.preventDefault(), { signal });
  }

  // Back lands on a spare entry for this same page. Browsers skip entries made without a tap.
  const addSpareEntry = () => {
    if (history.state !== 'kiosk') history.pushState('kiosk', '');
  };
  window.addEventListener('click', addSpareEntry, { signal });
  window.addEventListener('popstate', addSpareEntry, { signal });
  addSpareEntry();
}
