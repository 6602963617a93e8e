/** Starts the worker and the sender. They load apart from the page, which does not wait for them. */
export function startOffline(): void {
  import('./run-offline.ts').then(
    ({ runOffline }) => runOffline(),
    () => console.warn('Offline support did not load. It starts with the next visit.'),
  );
}
