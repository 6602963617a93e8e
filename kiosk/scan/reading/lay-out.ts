import { findOutline } from '../picture/find-outline.ts';
import { evenLight, flatten } from '../picture/flatten.ts';
import type { Picture } from '../picture/picture.ts';
import { boxAround, contains, facing, rectangle, sizeOf, widen } from '../picture/quad.ts';
import type { Point, Quad } from '../picture/quad.ts';
import { cutStrip } from './cut-strip.ts';
import { confidenceOf, type Engines } from './engines.ts';
import { detect, partOf, traceLine, turnOver, type Line } from './find-lines.ts';

/** The detector's time and memory grow with these. */
const PIXELS = { glance: 300_000, close: 700_000 };

const LONGEST_PAGE = 2400;

export interface Layout {
  /** Upright: the sheet, or else the whole photograph. */
  page: Quad;
  isSheet: boolean;
  /** From the top down. */
  lines: Line[];
}

/** The direction in which the patches are long, which is right or half a turn out. */
export function slantOf(patches: Point[][]): number {
  let [cos, sin] = [0, 0];
  for (const patch of patches) {
    const centreX = patch.reduce((sum, { x }) => sum + x, 0) / patch.length;
    const centreY = patch.reduce((sum, { y }) => sum + y, 0) / patch.length;
    for (const { x, y } of patch) {
      cos += (x - centreX) ** 2 - (y - centreY) ** 2;
      sin += 2 * (x - centreX) * (y - centreY);
    }
  }
  return Math.atan2(sin, cos) / 2;
}

const slantOfTop = ([from, to]: Quad) => Math.atan2(to.y - from.y, to.x - from.x);

/** The outline as a page that is taller than wide, and as near upright as that allows. */
function portrait(outline: Quad): Quad {
  const { width, height } = sizeOf(facing(outline, 0));
  return facing(outline, width < height ? 0 : Math.PI / 2);
}

/** The detector misses most small print that lies on its side. */
async function glanceBothWays(photo: Picture, whole: Quad, engines: Engines) {
  const level = await detect(photo, whole, PIXELS.close, engines);
  if (level.patches.length > 12 && Math.abs(slantOf(level.patches)) < Math.PI / 4) return level;
  const turned = await detect(photo, facing(whole, Math.PI / 2), PIXELS.close, engines);
  return turned.patches.length > level.patches.length ? turned : level;
}

/** Tries a few lines both ways up, and stops once one way is clearly the better. */
function isUpsideDown(photo: Picture, lines: Line[], engines: Engines): boolean {
  const slenderness = (line: Line) => (line.right - line.left) / line.height;
  const score = (line: Line) => confidenceOf(engines.tesseract(cutStrip(photo, line), 'eng'));
  const longEnough = lines.filter((line) => slenderness(line) > 5);
  let lead = 0;
  for (const line of longEnough.toSorted((a, b) => b.height - a.height).slice(0, 8)) {
    const part = partOf(line, 0, Math.min(1, 10 / slenderness(line)));
    lead += score(turnOver(part, photo)) - score(part);
    if (Math.abs(lead) > 0.7) break;
  }
  return lead > 0;
}

/** Finds the page, which way up it is, and its lines of print. */
export async function layOut(photo: Picture, engines: Engines): Promise<Layout> {
  const whole = rectangle(0, 0, photo.width, photo.height);
  const outline = findOutline(photo);
  const glance = outline
    ? await detect(photo, widen(portrait(outline), 0.22), PIXELS.glance, engines)
    : await glanceBothWays(photo, whole, engines);
  const patches = glance.patches.map((patch) => patch.map(glance.toPhoto));
  const print = patches.flat().filter((point, n) => n % 5 === 0 && contains(whole, point));
  if (!outline && print.length === 0) return { page: whole, isSheet: false, lines: [] };

  // Print outside the outline may be on a dark sidebar, so then the outline is not believed.
  const sheet = outline && print.every((point) => contains(outline, point)) ? outline : undefined;
  const lookAt = (angle: number) => {
    const region = sheet ? facing(sheet, angle) : widen(boxAround(print, angle), 0.12);
    return detect(photo, region, PIXELS.close, engines);
  };
  let slant = sheet ? slantOfTop(portrait(sheet)) : slantOf(patches);
  let close = await lookAt(slant);
  // The first guess is wrong for a page printed in landscape, or where lines ran into each other.
  const error = slantOf(close.patches);
  if (Math.abs(error) > 0.25) close = await lookAt((slant += error));
  const found = close.patches
    .map((patch) => traceLine(patch, close.toPhoto))
    .filter((line) => line.right - line.left > 2 * line.height);

  const isOver = isUpsideDown(photo, found, engines);
  const lines = isOver ? found.map((line) => turnOver(line, close)) : found;
  return {
    // The margin holds the bow of a sheet that is not flat.
    page: facing(sheet ? widen(sheet, 0.015) : whole, isOver ? slant + Math.PI : slant),
    isSheet: sheet !== undefined,
    lines: lines.toSorted((a, b) => a.middle - b.middle),
  };
}

/** The page for the PDF. A photograph whose sheet was not found is only turned upright. */
export function scannedPage(photo: Picture, { page, isSheet }: Layout): Picture {
  const { width, height } = sizeOf(page);
  const scale = Math.min(1, LONGEST_PAGE / Math.max(width, height));
  const flat = flatten(photo, page, { width: width * scale, height: height * scale });
  return isSheet ? evenLight(flat) : flat;
}
