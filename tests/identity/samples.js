import { createCanvas } from '@napi-rs/canvas';

export const LONG_NAME = 'Example Northern Logistics & <b>Staffing</b> Partners International';
export const PALE = '#f9c5d1';

/** A ring beside a bar, with no background. */
export function logoPng({ color = '#7a1f5c', width = 400, height = 240 } = {}) {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.scale(width / 400, height / 240);
  Object.assign(pen, { strokeStyle: color, fillStyle: color, lineWidth: 44 });
  pen.arc(120, 120, 90, 0, 2 * Math.PI);
  pen.stroke();
  pen.fillRect(270, 10, 50, 220);
  pen.fillRect(345, 90, 50, 140);
  return canvas.toBuffer('image/png');
}

export const asDataUrl = (bytes) =>
  `data:image/png;base64,${Buffer.from(bytes).toString('base64')}`;

export const changeIdentity = (client, json) => client.desk('/identity', { method: 'PATCH', json });
