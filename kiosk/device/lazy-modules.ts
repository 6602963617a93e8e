export const loadPdfMaker = () => import('../../app/photos/make-pdf.ts');
export const loadRescueWriter = () => import('../../app/rescue/write-rescue.ts');
const loadPhoneRules = () => import('../../app/forms/phone/read-back.ts');

/** Without a service worker these cannot load offline later, so load them while online. */
export function preloadIfNoWorker(): void {
  if (navigator.serviceWorker?.controller || !navigator.onLine) return;
  void Promise.allSettled([loadPdfMaker(), loadRescueWriter(), loadPhoneRules()]);
}
