import { gzipSync } from 'node:zlib';

/** What the home page may load before it is interactive, in gzipped kB. */
const BUDGET_KB = { script: 105, css: 15 };

/** Returns a line for the build's log, or throws when the page is too heavy. */
export function checkHomeBudget(files: Record<keyof typeof BUDGET_KB, string[]>): string {
  const parts = (['script', 'css'] as const).map((kind) => {
    const kB = files[kind].reduce((sum, content) => sum + gzipSync(content).length, 0) / 1000;
    const part = `${kB.toFixed(1)} kB of ${kind}`;
    if (kB > BUDGET_KB[kind]) {
      throw new Error(`The home page needs ${part}, gzipped; its budget is ${BUDGET_KB[kind]} kB.`);
    }
    return part;
  });
  return `The home page needs ${parts.join(' and ')}, gzipped.`;
}
