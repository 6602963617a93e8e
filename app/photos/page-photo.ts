export const MAX_PAGES = 3;
/** Three such pages and the PDF around them stay under 2.5 MB. */
export const MAX_PAGE_BYTES = 820_000;

export interface PagePhoto {
  jpeg: Uint8Array<ArrayBuffer>;
  /** Clockwise. The PDF turns the page, so the photo is never compressed twice. */
  quarterTurns: number;
}

export function rotated(page: PagePhoto): PagePhoto {
  return { ...page, quarterTurns: (page.quarterTurns + 1) % 4 };
}
