/** How many entries the page's outbox holds, waiting or parked. */
export function countEntries(page) {
  return page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('hirebell');
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const counting = opening.result.transaction('entries').objectStore('entries').count();
          counting.onsuccess = () => resolve(counting.result);
          opening.result.close();
        };
      }),
  );
}

/** The SHA-256 of the file that the outbox's newest entry holds. */
export function hashOfLastFile(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('hirebell'));
    const store = (name) => database.transaction(name).objectStore(name);
    const [last] = (await result(store('entries').getAll())).sort(
      (a, b) => b.position - a.position,
    );
    const hash = await crypto.subtle.digest('SHA-256', await result(store('files').get(last.key)));
    database.close();
    return [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  });
}
