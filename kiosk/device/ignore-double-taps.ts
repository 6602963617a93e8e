const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 40;

/** Pressing one of these twice is meant: it rotates a page twice, or selects a word. */
const REPEATABLE = 'button, textarea, input:not([type=radio], [type=checkbox])';

/**
 * The second half of a double tap may land on whatever the first half put under the finger, such
 * as the next screen's Cancel. It is dropped. A tap anywhere else works at once.
 */
export function ignoreDoubleTaps(): void {
  let isMouse = true;
  let isIgnoring = false;
  let first: { press: MouseEvent; control: Element | null } | undefined;

  // A mouse counts its own clicks. Safari does not count taps.
  const isSecond = (press: MouseEvent, { timeStamp, clientX, clientY }: MouseEvent) =>
    isMouse
      ? press.detail > 1
      : press.timeStamp - timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(press.clientX - clientX, press.clientY - clientY) < DOUBLE_TAP_PIXELS;

  // A tap fires `mousedown` too, and that is what would move the focus.
  function judge(press: MouseEvent) {
    const control = press.target instanceof Element ? press.target.closest(REPEATABLE) : null;
    const isRepeat = control !== null && control === first?.control;
    isIgnoring = first !== undefined && !isRepeat && isSecond(press, first.press);
    if (isIgnoring) press.preventDefault();
    else first = { press, control };
  }

  function drop(click: MouseEvent) {
    // A click from the keyboard has no count.
    if (isIgnoring && click.detail > 0) {
      click.preventDefault();
      click.stopImmediatePropagation();
    }
    isIgnoring = false;
  }

  addEventListener('pointerdown', ({ pointerType }) => (isMouse = pointerType === 'mouse'), true);
  addEventListener('mousedown', judge, true);
  addEventListener('click', drop, true);
}
