import type { Rolldown } from 'vite';

export type Bundle = Rolldown.OutputBundle;
export type Chunk = Rolldown.OutputChunk;

export function chunksOf(bundle: Bundle): Chunk[] {
  return Object.values(bundle).filter((file) => file.type === 'chunk');
}

export function chunksNamed(bundle: Bundle, fileNames: string[]): Chunk[] {
  return fileNames.map((name) => bundle[name]).filter((file) => file?.type === 'chunk');
}

/** The chunks that must load before `roots` can run, dependencies first, and `roots` themselves. */
export function withImports(bundle: Bundle, roots: Chunk[]): Chunk[] {
  const seen = new Set<Chunk>();
  const visit = (chunk: Chunk): Chunk[] => {
    if (seen.has(chunk)) return [];
    seen.add(chunk);
    return [...chunksNamed(bundle, chunk.imports).flatMap(visit), chunk];
  };
  return roots.flatMap(visit);
}

export function stylesheetsOf(chunks: Chunk[]): string[] {
  return [...new Set(chunks.flatMap((chunk) => [...(chunk.viteMetadata?.importedCss ?? [])]))];
}
