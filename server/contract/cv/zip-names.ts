const END_SIGNATURE = 0x06054b50;
const END_BYTES = 22;
const MAX_COMMENT_BYTES = 0xffff;
const ZIP64_END_BYTES = 56 + 20;
const ENTRY_SIGNATURE = 0x02014b50;
const ENTRY_BYTES = 46;
const MAX_ENTRIES = 10_000;
const MAX_NAME_BYTES = 256;

/** The names in a zip's central directory, inflating nothing. A cut or damaged zip has none. */
export function zipEntryNames(bytes: Uint8Array): string[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const names: string[] = [];
  let at = findDirectory(view);
  while (
    at >= 0 &&
    at + ENTRY_BYTES <= bytes.length &&
    view.getUint32(at, true) === ENTRY_SIGNATURE &&
    names.length < MAX_ENTRIES
  ) {
    const nameBytes = view.getUint16(at + 28, true);
    const name = bytes.subarray(at + ENTRY_BYTES).subarray(0, Math.min(nameBytes, MAX_NAME_BYTES));
    names.push(String.fromCharCode(...name));
    at += ENTRY_BYTES + nameBytes + view.getUint16(at + 30, true) + view.getUint16(at + 32, true);
  }
  return names;
}

function findDirectory(view: DataView): number {
  const last = view.byteLength - END_BYTES;
  for (let end = last; end >= Math.max(0, last - MAX_COMMENT_BYTES); end--) {
    if (view.getUint32(end, true) !== END_SIGNATURE) continue;
    const offset = view.getUint32(end + 16, true);
    const isZip64 = offset === 0xffffffff && end >= ZIP64_END_BYTES;
    return isZip64 ? view.getUint32(end - ZIP64_END_BYTES + 48, true) : offset;
  }
  return -1;
}
