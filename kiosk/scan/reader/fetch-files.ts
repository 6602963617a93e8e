import type { ReaderFile } from './messages.ts';

/** Apart from the releases' caches, so that an update of the app leaves it alone. */
const CACHE = 'hirebell-reader';

export const sizeOfAll = (files: ReaderFile[]) => files.reduce((sum, { size }) => sum + size, 0);

/** Also deletes the files of an earlier reader. */
export async function missingFiles(files: ReaderFile[]): Promise<ReaderFile[]> {
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  const outdated = kept.filter((path) => !files.some(({ url }) => url === path));
  await Promise.all(outdated.map((path) => cache.delete(path)));
  return files.filter(({ url }) => !kept.includes(url));
}

/** Keeps a file only if it is whole and ours, since a Wi-Fi portal answers any address. */
export async function fetchFile(
  { url, size, sha256 }: ReaderFile,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<void> {
  const response = await fetch(url, { cache: 'no-store', priority: 'low', signal });
  const body = response.body?.getReader();
  const bytes = new Uint8Array(size);
  for (let at = 0, piece = await body?.read(); piece?.value; piece = await body?.read()) {
    bytes.set(piece.value, at);
    at += piece.value.length;
    onBytes(piece.value.length);
  }
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') !== sha256) {
    throw new Error(`${url} did not arrive whole.`);
  }
  const headers = { 'Content-Type': response.headers.get('Content-Type') ?? '' };
  await (await caches.open(CACHE)).put(url, new Response(bytes, { headers }));
}
