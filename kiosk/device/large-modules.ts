export const loadPdfMaker = () => import('../camera/make-pdf.ts');
export const loadRescueWriter = () => import('../../app/rescue/write-rescue.ts');

/** These load on demand from the worker's cache. With no worker, they must come while they can. */
export function loadAheadWithoutWorker(): void {
  if (navigator.serviceWorker?.controller || !navigator.onLine) return;
  void Promise.allSettled([loadPdfMaker(), loadRescueWriter()]);
}
