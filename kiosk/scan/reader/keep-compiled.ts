import files from 'virtual:reader-files';

let kept: Promise<unknown> | undefined;

async function compile({ url }: { url: string }) {
  const response = await caches.match(url);
  return response && WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Every photograph has a new worker, which would optimise the engines all over again. While the
 * page holds the same modules, Chromium gives each worker the code that earlier ones optimised.
 * A module is only code: the pixels and words are in the worker's memory, and end with it.
 */
export function keepCompiled(): void {
  kept ??= Promise.allSettled([files.runtime, files.core].map(compile));
}

export function dropCompiled(): void {
  kept = undefined;
}
