import type { Picture } from '../picture/picture.ts';

export function drawPicture(
  width: number,
  height: number,
  draw: (context: CanvasRenderingContext2D) => void,
): Picture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No memory is left for a canvas.');
  draw(context);
  const { data } = context.getImageData(0, 0, width, height);
  // Safari counts a dropped canvas against its limit until it is emptied.
  canvas.width = 0;
  return { width, height, data };
}

export const toImageData = ({ data, width, height }: Picture) => new ImageData(data, width, height);
