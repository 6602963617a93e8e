import { useEffect, useRef } from 'react';
import type { PagePhoto } from '../../app/photos/page-photo.ts';

interface PagePreviewProps {
  page: PagePhoto;
  /** In pixels. */
  longEdge: number;
}

/** Draws the stored JPEG itself, rotated as in the PDF. A canvas needs no URL that could outlive a visit. */
export function PagePreview({ page, longEdge }: PagePreviewProps) {
  const preview = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const canvas = preview.current;
    if (!canvas) return undefined;
    let wanted = true;
    void createImageBitmap(new Blob([page.jpeg], { type: 'image/jpeg' })).then((photo) => {
      if (wanted) drawRotated(canvas, photo, page.quarterTurns, longEdge);
      photo.close();
    });
    return () => {
      wanted = false;
      canvas.width = 0;
    };
  }, [page, longEdge]);

  return <canvas ref={preview} />;
}

function drawRotated(canvas: HTMLCanvasElement, photo: ImageBitmap, turns: number, edge: number) {
  const scale = edge / Math.max(photo.width, photo.height);
  const [width, height] = [photo.width * scale, photo.height * scale];
  [canvas.width, canvas.height] = turns % 2 ? [height, width] : [width, height];
  const context = canvas.getContext('2d');
  if (!context) return;
  context.imageSmoothingQuality = 'high';
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate((turns * Math.PI) / 2);
  context.drawImage(photo, -width / 2, -height / 2, width, height);
}
