import type { Picture } from '../picture/picture.ts';
import { drawPicture } from './draw-picture.ts';

export const TRIAL_EMAIL = 'test.reader@example.com';

const BODY = 'Made this page up, to see how quickly the tablet reads a paper CV.';
const LINES = [TRIAL_EMAIL, '+1 202 555 0143', '', ...Array<string>(12).fill(BODY)];

/** A made-up CV on a dark table, a little askew. */
export function drawTrialPage(): Picture {
  return drawPicture(1440, 1920, (context) => {
    context.fillStyle = '#403028';
    context.fillRect(0, 0, 1440, 1920);
    context.rotate(0.03);
    context.fillStyle = '#e4e2dc';
    context.fillRect(200, 160, 1100, 1556);
    context.fillStyle = '#222';
    context.font = 'bold 52px sans-serif';
    context.fillText('Test Reader', 300, 300);
    context.font = '24px sans-serif';
    LINES.forEach((line, index) => context.fillText(line, 300, 370 + index * 42));
  });
}
