// FTS5 finds a page of its index by a signpost: the start of that page's first word. With
// `secure-delete` it removes a word from the page, yet leaves the signpost, which can spell out a
// whole name. Its only remedy is to rewrite the entire index, so the few stale ones are mended
// here. The layout is part of SQLite's file format, and is described in its fts5_index.c.
import Database from 'better-sqlite3';

interface Signpost {
  segid: number;
  term: Buffer;
  /** Null once a merge has moved the page's words elsewhere. */
  page: Buffer | null;
}

function readVarint(bytes: Buffer, from: number): { value: number; end: number } {
  let value = 0;
  for (let at = from; ; at++) {
    const byte = bytes.readUInt8(at);
    value = value * 128 + (byte & 0x7f);
    if (byte < 0x80) return { value, end: at + 1 };
  }
}

/** The header says where the footer is, the footer where the first word is, after its length. */
function firstWordOn(page: Buffer): Buffer {
  const footer = page.readUInt16BE(2);
  const length = readVarint(page, readVarint(page, footer).value);
  return page.subarray(length.end, length.end + length.value);
}

/** Still after the page before and not past this one, but spelled from a word that is there. */
function mended(term: Buffer, page: Buffer): Buffer {
  const word = firstWordOn(page);
  const differsAt = term.findIndex((byte, at) => byte !== word[at]);
  return differsAt < 0 ? term : Buffer.from(word.subarray(0, differsAt + 1));
}

function mendAll(database: Database.Database) {
  const signposts = database.prepare<[], Signpost>(
    `select segid, term, block as page from search_index_idx
     left join search_index_data on id = (segid << 37) + (pgno >> 1)
     where length(term) > 0`,
  );
  const stale = [];
  for (const { segid, term, page } of signposts.iterate()) {
    const fresh = page && mended(term, page);
    if (fresh !== term) stale.push({ segid, term, fresh });
  }
  for (const signpost of stale) {
    const change = signpost.fresh
      ? 'update search_index_idx set term = :fresh'
      : 'delete from search_index_idx';
    database.prepare(`${change} where segid = :segid and term = :term`).run(signpost);
  }
}

/** On a connection of its own, so that the server's never gets to write FTS5's inner tables. */
export function mendSignposts(path: string): void {
  const database = new Database(path, { fileMustExist: true }).unsafeMode();
  try {
    database.pragma('secure_delete = ON');
    database.transaction(mendAll).immediate(database);
  } finally {
    database.close();
  }
}
