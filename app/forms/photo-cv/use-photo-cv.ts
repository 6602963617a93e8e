import { useState } from 'react';
import type { FileBytes } from '../../../sw/outbox/entry.ts';
import type { PagePhoto } from '../../photos/page-photo.ts';
import type { Cv } from '../use-cv.ts';

/** At a page's largest size, this many stay well inside the limit for a CV. */
const MAX_PHOTOS = 10;
const FILE_NAME = 'CV from photos.pdf';
const TOO_MANY = `A CV can be made of at most ${MAX_PHOTOS} photos. Please choose fewer.`;
const NOT_LOADED =
  'The photos could not be made into a PDF. Check your connection, reload the page and try again.';
const cannotOpen = (name: string) =>
  `This browser cannot open the picture “${name}”. Choose a JPEG or PNG, or a screenshot of it.`;

/** Makes a form's CV from photos, and keeps its pages until another CV takes its place. */
export function usePhotoCv(cv: Cv) {
  const [made, setMade] = useState<{ file: FileBytes; pages: PagePhoto[] }[]>([]);
  const current = made.filter(({ file }) => file === cv.file);
  const pages = current[0]?.pages ?? [];

  async function make(kept: PagePhoto[], photos: File[]) {
    if (kept.length + photos.length > MAX_PHOTOS) return { error: TOO_MANY };
    const pdf = await import('./photos-to-pdf.ts')
      .then(({ photosToPdf }) => photosToPdf(kept, photos))
      .catch(() => undefined);
    if (!pdf?.pages) return { error: pdf ? cannotOpen(pdf.unreadable) : NOT_LOADED };
    const file = { name: FILE_NAME, bytes: pdf.bytes };
    // The one before stays too, since the form takes this one a moment later, or never.
    setMade([...current, { file, pages: pdf.pages }]);
    return { file };
  }

  return {
    pages,
    isBusy: cv.reading !== undefined,
    add: (photos: File[]) => cv.receive(FILE_NAME, make(pages, photos)),
    remove: (page: PagePhoto) => {
      const kept = pages.filter((one) => one !== page);
      if (kept.length > 0) cv.receive(FILE_NAME, make(kept, []));
      else cv.set(undefined);
    },
  };
}

export type PhotoCv = ReturnType<typeof usePhotoCv>;
