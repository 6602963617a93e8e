import { encodePage } from '../../photos/encode-page.ts';
import { makePdf } from '../../photos/make-pdf.ts';
import type { PagePhoto } from '../../photos/page-photo.ts';

// Import this file lazily: the PDF library is larger than the rest of the form.

/** The browser turns a photo upright by its EXIF. Encoding it anew leaves that out, and the place too. */
async function toPage(photo: File): Promise<PagePhoto> {
  const picture = await createImageBitmap(photo);
  return encodePage(picture).finally(() => picture.close());
}

/** One photo at a time, since a phone has no memory for several. */
export async function photosToPdf(earlier: PagePhoto[], photos: File[]) {
  const pages = [...earlier];
  for (const photo of photos) {
    const page = await toPage(photo).catch(() => undefined);
    if (!page) return { unreadable: photo.name };
    pages.push(page);
  }
  return { pages, bytes: (await makePdf(pages)).buffer };
}
