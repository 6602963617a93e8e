import { readFileSync } from 'node:fs';

/** For `addInitScript`: a camera that shows whatever `holdUp` last gave it. */
export function installPaperCamera() {
  // A new tab begins as a blank page, which has no camera.
  if (!navigator.mediaDevices) return;
  navigator.mediaDevices.getUserMedia = async () => {
    const photo = await createImageBitmap(window.heldUp);
    const { width, height } = photo;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const stream = canvas.captureStream();
    canvas.getContext('2d').drawImage(photo, 0, 0);
    photo.close();
    return stream;
  };
}

export function holdUp(page, file) {
  return page.evaluate(
    (base64) => {
      window.heldUp = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    },
    readFileSync(file, 'base64'),
  );
}

/** For `addInitScript`: on a loaded machine neither the reader nor the visitor runs out of time. */
export function slowTheClock() {
  const [now, later] = [performance.now.bind(performance), setTimeout];
  performance.now = () => now() / 20;
  window.setTimeout = (work, delay, ...rest) =>
    later(work, delay >= 10_000 ? delay * 20 : delay, ...rest);
}
