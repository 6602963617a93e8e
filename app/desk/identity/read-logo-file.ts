import { MAX_LOGO_BYTES } from '../../../server/contract/identity/logo.ts';

const DRAWN_SIDE = 1024;

function asDataUrl(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(new Error('That file could not be read.')));
    reader.readAsDataURL(file);
  });
}

/** As an image, an SVG runs no script and loads nothing. The server is sent only its pixels. */
async function drawSvg(src: string): Promise<string> {
  const image = Object.assign(new Image(), { src });
  await image.decode().catch(() => Promise.reject(new Error('That SVG could not be drawn.')));
  const [across, down] = [image.naturalWidth || 1, image.naturalHeight || 1];
  const scale = DRAWN_SIDE / Math.max(across, down);
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: Math.ceil(across * scale), height: Math.ceil(down * scale) });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL();
}

export async function readLogoFile(file: File): Promise<string> {
  if (file.size > MAX_LOGO_BYTES) throw new Error('The logo is larger than the limit of 2 MB.');
  const dataUrl = await asDataUrl(file);
  return file.type === 'image/svg+xml' ? drawSvg(dataUrl) : dataUrl;
}
