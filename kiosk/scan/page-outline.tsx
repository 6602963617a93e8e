import { useEffect, useState, type RefObject } from 'react';
import { useMessages } from '../../app/language/messages.ts';
import { advise } from './advise.ts';
import { mapQuad, type Quad } from './picture/quad.ts';
import { drawPicture } from './reader/draw-picture.ts';
import classes from './scan.module.css';
import type { Scan } from './use-scan.ts';

const FRAME_EDGE = 400;
const PAUSE_MS = 200;
const ADVICE = {
  'Show the whole page': 'showPage',
  'Move closer': 'closer',
  'Hold still': 'still',
} as const;

interface Sighting {
  width: number;
  height: number;
  outline: Quad | undefined;
}

interface PageOutlineProps {
  video: RefObject<HTMLVideoElement | null>;
  aim: Scan['aim'];
}

/** Lies over the viewfinder. The reader starts with it, and is ready when the photo is taken. */
export function PageOutline({ video, aim }: PageOutlineProps) {
  const words = useMessages().scan.advice;
  const [seen, setSeen] = useState<Sighting>();

  useEffect(() => {
    const aiming = aim();
    if (!aiming) return undefined;
    let isWanted = true;
    const follow = async () => {
      while (isWanted) {
        const camera = video.current;
        if (camera?.videoWidth) {
          const [width, height] = [camera.videoWidth, camera.videoHeight];
          const scale = Math.max(width, height) / FRAME_EDGE;
          const [wide, high] = [Math.round(width / scale), Math.round(height / scale)];
          const found = await aiming.outline(
            drawPicture(wide, high, (context) => {
              context.imageSmoothingQuality = 'medium';
              context.drawImage(camera, 0, 0, wide, high);
            }),
          );
          const outline = found && mapQuad(found, ({ x, y }) => ({ x: x * scale, y: y * scale }));
          setSeen({ width, height, outline });
        }
        await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      }
    };
    follow().catch(() => isWanted && setSeen(undefined));
    return () => {
      isWanted = false;
      aiming.stop();
    };
  }, [video, aim]);

  if (!seen) return null;
  const advice = ADVICE[advise(seen.outline, seen)];
  return (
    <div className={classes.outline} data-good={advice === 'still'}>
      <svg viewBox={`0 0 ${seen.width} ${seen.height}`} aria-hidden>
        {seen.outline && <polygon points={seen.outline.map(({ x, y }) => `${x},${y}`).join(' ')} />}
      </svg>
      <output>{words[advice]}</output>
    </div>
  );
}
