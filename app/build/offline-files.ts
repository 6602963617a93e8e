import { LAZY_SETS, setMarkedBy, type FileSet } from '../../sw/file-sets.ts';
import { localeOfPart, partName } from '../../server/contract/messages/parts.ts';
import {
  chunksNamed,
  chunksOf,
  stylesheetsOf,
  withImports,
  type Bundle,
  type Chunk,
} from './bundle-graph.ts';

/** Useless without a network, so no visitor should download them in advance. */
const ONLINE_ONLY = /\/app\/desk\/desk\.tsx$|\/node_modules\/(@vapi-ai|@daily-co)\//;
const CODE = /^assets\/.*\.(m?js|css)$/;
/** A worker is bundled by itself, so no chunk imports it. */
const READER_WORKER = /^assets\/reader-worker-/;
/** The site does without them: only installing needs the large icons, and few names the letters. */
const FOR_THE_APP = /^icons\/.*\.png$|-latin-ext-/;

/** The scripts and styles that `name` may load offline, short of the lazy sets. */
function codeFrom(bundle: Bundle, name: string): Set<string> {
  const root = chunksOf(bundle).find(
    (chunk) => chunk.name === name && (chunk.isEntry || chunk.isDynamicEntry),
  );
  if (!root) throw new Error(`The build has no chunk named ${name}.`);
  const lazyNames: string[] = Object.values(LAZY_SETS);
  const reached = new Set<Chunk>();
  const visit = (from: Chunk) => {
    if (from !== root && lazyNames.includes(from.name)) return;
    const needed = withImports(bundle, [from]);
    if (needed.some(({ moduleIds }) => moduleIds.some((id) => ONLINE_ONLY.test(id)))) return;
    const fresh = needed.filter((chunk) => !reached.has(chunk));
    for (const chunk of fresh) reached.add(chunk);
    for (const chunk of fresh) chunksNamed(bundle, chunk.dynamicImports).forEach(visit);
  };
  visit(root);
  const chunks = [...reached];
  return new Set([...chunks.map(({ fileName }) => fileName), ...stylesheetsOf(chunks)]);
}

/** Gives the set of a built file, or `undefined` for a file that no device keeps. */
export function sortOfflineFiles(bundle: Bundle): (url: string) => { set?: FileSet } | undefined {
  const site = codeFrom(bundle, 'site');
  const kiosk = codeFrom(bundle, 'kiosk');
  const lazy = Object.entries(LAZY_SETS).map(([set, name]) => ({
    set: set as FileSet,
    files: codeFrom(bundle, name),
  }));

  return (url) => {
    const locale = localeOfPart(url);
    if (locale) return { set: url.includes(partName(locale, 'kiosk')) ? 'kiosk' : locale };
    if (FOR_THE_APP.test(url) || READER_WORKER.test(url)) return { set: 'kiosk' };
    if (!CODE.test(url)) return { set: setMarkedBy(`/${url}`) };
    const holders = lazy.filter(({ files }) => files.has(url));
    if (site.has(url) || holders.length > 1) return {};
    if (holders[0]) return { set: holders[0].set };
    return kiosk.has(url) ? { set: 'kiosk' } : undefined;
  };
}
