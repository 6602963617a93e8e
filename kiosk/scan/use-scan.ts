import { useCallback, useEffect, useRef, useState } from 'react';
import { encodePage } from '../../app/photos/encode-page.ts';
import type { PagePhoto } from '../../app/photos/page-photo.ts';
import { drawPicture, toImageData } from './reader/draw-picture.ts';
import { openReader, type Reader } from './reader/open-reader.ts';
import { readerStatus } from './reader/status.ts';
import type { Details } from './reading/read-details.ts';

export type Progress = 'reading' | 'read' | 'unread';

/** One visitor's scanning. Each photograph has a reader of its own, which ends with its work. */
export function useScan(onDetails: (details: Details) => void) {
  const [progress, setProgress] = useState<Progress>();
  /** For a page as it was photographed, the same page upright, flat and evenly lit. */
  const [scanned, setScanned] = useState<ReadonlyMap<PagePhoto, PagePhoto>>(new Map());
  const aimed = useRef<Reader>(undefined);
  /** A tablet has memory for one reader, so each waits for the one before. */
  const busy = useRef<Promise<unknown>>(undefined);
  const working = useRef<Reader>(undefined);
  const isOver = useRef(false);
  const tell = useRef(onDetails);

  useEffect(() => void (tell.current = onDetails));
  useEffect(() => {
    isOver.current = false;
    return () => {
      isOver.current = true;
      working.current?.close();
    };
  }, []);

  const aim = useCallback(() => {
    if (!('seconds' in readerStatus.get())) return undefined;
    const reader = () => (aimed.current ??= openReader());
    let isAiming = true;
    return {
      outline: async (frame: Parameters<Reader['outline']>[0]) => {
        await busy.current;
        return isAiming && !busy.current ? reader().outline(frame) : undefined;
      },
      stop() {
        isAiming = false;
        aimed.current?.close();
        aimed.current = undefined;
      },
    };
  }, []);

  /** Details come from the first page alone: those on a later one are mostly a referee's. */
  function read(frame: ImageBitmap, page: PagePhoto, isFirst: boolean) {
    const { width, height } = frame;
    const [before, started] = [busy.current, aimed.current];
    aimed.current = undefined;
    const work = async () => {
      if (started) working.current = started;
      const photo = drawPicture(width, height, (context) => context.drawImage(frame, 0, 0));
      await before;
      if (isOver.current || !('seconds' in readerStatus.get()))
        throw new Error('Scanning is over.');
      const reader = (working.current = started ?? openReader());
      await reader.take(photo);
      if (isFirst) {
        const details = await reader.details();
        tell.current(details);
        setProgress(Object.keys(details).length > 0 ? 'read' : 'unread');
      }
      // Ending the reader first frees its memory for the encoding.
      const flat = await createImageBitmap(toImageData(await reader.page().finally(reader.close)));
      const better = await encodePage(flat).finally(() => flat.close());
      setScanned((others) => new Map(others).set(page, better));
    };
    if (isFirst) setProgress('reading');
    // Whatever goes wrong, the form has the photograph as it was taken.
    const done: Promise<void> = work()
      .catch(() => setProgress((shown) => (isFirst && shown === 'reading' ? 'unread' : shown)))
      .finally(() => {
        working.current?.close();
        if (busy.current === done) busy.current = undefined;
      });
    busy.current = done;
  }

  return { progress, scanned, aim, read };
}

export type Scan = ReturnType<typeof useScan>;
