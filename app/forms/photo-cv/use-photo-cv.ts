import { useState } from 'react';
import type { FileBytes } from '../../../sw/outbox/entry.ts';
import { useMessages } from '../../language/messages.ts';
import type { PagePhoto } from '../../photos/page-photo.ts';
import type { Cv } from '../use-cv.ts';

/** At a page's largest size, this many stay well inside the limit for a CV. */
const MAX_PHOTOS = 10;

/** Makes a form's CV from photos, and keeps its pages until another CV takes its place. */
export function usePhotoCv(cv: Cv) {
  const text = useMessages().cv.photos;
  const [made, setMade] = useState<{ file: FileBytes; pages: PagePhoto[] }[]>([]);
  const current = made.filter(({ file }) => file === cv.file);
  const pages = current[0]?.pages ?? [];

  async function make(kept: PagePhoto[], photos: File[]) {
    if (kept.length + photos.length > MAX_PHOTOS)
      return { error: text.tooMany({ limit: MAX_PHOTOS }) };
    const pdf = await import('./photos-to-pdf.ts')
      .then(({ photosToPdf }) => photosToPdf(kept, photos))
      .catch(() => undefined);
    if (!pdf?.pages)
      return { error: pdf ? text.cannotOpen({ name: pdf.unreadable }) : text.notLoaded };
    const file = { name: text.fileName, bytes: pdf.bytes };
    // The one before stays too, since the form takes this one a moment later, or never.
    setMade([...current, { file, pages: pdf.pages }]);
    return { file };
  }

  return {
    pages,
    isBusy: cv.reading !== undefined,
    add: (photos: File[]) => cv.receive(text.fileName, make(pages, photos)),
    remove: (page: PagePhoto) => {
      const kept = pages.filter((one) => one !== page);
      if (kept.length > 0) cv.receive(text.fileName, make(kept, []));
      else cv.set(undefined);
    },
  };
}

export type PhotoCv = ReturnType<typeof usePhotoCv>;
