import { quantile, shrink, warp, withoutPrint, type Picture } from './picture.ts';
import { mapQuad, perspective, sizeOf, type Quad } from './quad.ts';

/** The quad's part of a photograph, seen from straight ahead. */
export function flatten(photo: Picture, quad: Quad, size: { width: number; height: number }) {
  // Sampling skips pixels, and with them thin strokes, unless the photograph is shrunk first.
  const factor = Math.max(1, Math.floor(sizeOf(quad).width / size.width));
  const shrunk = mapQuad(quad, ({ x, y }) => ({ x: x / factor, y: y / factor }));
  return warp(shrink(photo, factor), size, perspective(shrunk));
}

/** Anything darker than this share of the paper is taken for a banner or a portrait, not a shadow. */
const DEEPEST_SHADOW = 0.45;

/** Divides the page by the light that fell on it, so that paper is white from corner to corner. */
export function evenLight(page: Picture): Picture {
  const small = shrink(page, Math.ceil(Math.max(page.width, page.height) / 160));
  const light = withoutPrint(small, 4);
  const paper = [0, 1, 2].map((channel) =>
    quantile(
      light.data.filter((_, at) => at % 4 === channel),
      0.85,
    ),
  );
  for (let at = 0; at < light.data.length; at += 4) {
    const shares = paper.map((white, channel) => (light.data[at + channel] ?? 0) / (white || 1));
    const share = Math.max(DEEPEST_SHADOW, ...shares);
    // A shadow dims all three colours alike. What does not is ink, and keeps its colour.
    const tint = Math.min(1, 4 * (Math.max(...shares) - Math.min(...shares)));
    paper.forEach((white, channel) => {
      light.data[at + channel] = white * (share + (1 - share) * tint * tint);
    });
  }
  const even = warp(light, page, (x, y) => ({ x: x * light.width, y: y * light.height }));
  for (let at = 0; at < even.data.length; at++) {
    if (at % 4 === 3) continue;
    const share = (page.data[at] ?? 0) / (even.data[at] || 1);
    even.data[at] = 280 * share * (0.5 + 0.5 * share);
  }
  return even;
}
