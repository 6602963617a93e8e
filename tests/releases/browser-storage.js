/** In the page: the app's IndexedDB and localStorage as JSON. */
export async function dumpStorage() {
  const result = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open('hirebell'));
  const stores = {};
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    stores[name] = keys.map((key, index) => [key, values[index]]);
  }
  database.close();
  const dump = { version: database.version, stores, local: Object.entries(localStorage) };
  return JSON.stringify(dump, (_, value) =>
    value instanceof ArrayBuffer
      ? { base64: btoa(String.fromCharCode(...new Uint8Array(value))) }
      : value,
  );
}

/** In a page of the origin that is not the app: puts a dump back, as its release left it. */
export async function loadStorage(json) {
  const { version, stores, local } = JSON.parse(json, (_, value) =>
    value?.base64
      ? Uint8Array.from(atob(value.base64), (character) => character.charCodeAt(0)).buffer
      : value,
  );
  for (const [key, value] of local) localStorage.setItem(key, value);
  const opening = indexedDB.open('hirebell', version);
  opening.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name);
      for (const [key, value] of rows) store.put(value, key);
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}
