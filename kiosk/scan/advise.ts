import { sizeOf, type Quad } from './picture/quad.ts';

/** On a page with fewer pixels than this from top to bottom, the dots of an email are lost. */
const LEAST_PAGE_PIXELS = 1100;

/** What to tell someone who is aiming. The outline is in pixels of the camera's frame. */
export function advise(outline: Quad | undefined, frame: { width: number; height: number }) {
  if (!outline) return 'Show the whole page';
  const { width, height } = sizeOf(outline);
  const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
  const filled = Math.max(
    (Math.max(...xs) - Math.min(...xs)) / frame.width,
    (Math.max(...ys) - Math.min(...ys)) / frame.height,
  );
  // With a coarse camera, coming closer still would only cut the page off.
  return Math.max(width, height) < LEAST_PAGE_PIXELS && filled < 0.85
    ? 'Move closer'
    : 'Hold still';
}
