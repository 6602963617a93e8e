// No library will do: cfb runs out of memory on a directory that loops, and this reads strangers'
// files in the server's own process; file-type does not tell a .doc from an .xls.

const ENTRY_BYTES = 128;
const HEADER_FAT_SECTORS = 109;
/** Sector and entry numbers from here up are markers: end of chain, free, no entry. */
const FIRST_MARKER = 0xfffffffa;
const MAX_DIRECTORY_SECTORS = 4096;

/**
 * The names at the top level of an OLE compound file, the container of .doc, .xls and every
 * locked Office file. Only the top level tells a Word document from a spreadsheet that embeds one.
 */
export function compoundFileRootNames(bytes: Uint8Array): string[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    return rootNames(view, directoryEntryOffsets(view));
  } catch (error) {
    // A cut or damaged file points outside itself.
    if (error instanceof RangeError) return [];
    throw error;
  }
}

function directoryEntryOffsets(view: DataView): number[] {
  const sectorBytes = view.getUint16(30, true) === 12 ? 4096 : 512;
  const slots = sectorBytes / 4;
  const startOf = (sector: number) => (sector + 1) * sectorBytes;
  const slot = (sector: number, index: number) => view.getUint32(startOf(sector) + index * 4, true);

  function fatSector(index: number): number {
    if (index < HEADER_FAT_SECTORS) return view.getUint32(76 + index * 4, true);
    let list = view.getUint32(68, true);
    let remaining = index - HEADER_FAT_SECTORS;
    for (; remaining >= slots - 1; remaining -= slots - 1) list = slot(list, slots - 1);
    return slot(list, remaining);
  }

  const offsets: number[] = [];
  let sector = view.getUint32(48, true);
  for (let count = 0; count < MAX_DIRECTORY_SECTORS && startOf(sector) < view.byteLength; count++) {
    for (let at = 0; at < sectorBytes; at += ENTRY_BYTES) offsets.push(startOf(sector) + at);
    sector = slot(fatSector(Math.floor(sector / slots)), sector % slots);
  }
  return offsets;
}

function rootNames(view: DataView, offsets: number[]): string[] {
  const [root] = offsets;
  if (root === undefined) return [];
  const names: string[] = [];
  // A set visits what is added while it is walked, and each entry once, so a loop ends.
  const entries = new Set([view.getUint32(root + 76, true)]);
  for (const entry of entries) {
    const at = entry < FIRST_MARKER ? offsets[entry] : undefined;
    if (at === undefined) continue;
    const length = Math.max(0, Math.min(32, view.getUint16(at + 64, true) >> 1) - 1);
    const units = Array.from({ length }, (_, index) => view.getUint16(at + index * 2, true));
    names.push(String.fromCharCode(...units));
    entries.add(view.getUint32(at + 68, true)).add(view.getUint32(at + 72, true));
  }
  return names;
}
