import { KIOSK_PATH } from './messages.ts';

const HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>The kiosk needs a connection once</title>
<body style="max-width: 32rem; margin: 20vh auto 0; padding: 1.5rem; background: #fbf8f1; color: #0f2823; font: 1.125rem/1.5 system-ui, sans-serif">
<main>
<h1 style="line-height: 1.2">The kiosk needs a connection once</h1>
<p>It is not stored on this device yet. Open it while you are online, and from then on it opens with no network. Anything that was saved here is safe.</p>
<p><a href="${KIOSK_PATH}" style="display: inline-block; padding: 0.75rem 1.75rem; border-radius: 2rem; background: #11493f; color: #fff; font-weight: 600; text-decoration: none">Try again</a></p>
</main>`;

/** Stands in for the browser's own error page. It can count on no other file. */
export const kioskNotKept = () =>
  new Response(HTML, { status: 503, headers: { 'Content-Type': 'text/html' } });
