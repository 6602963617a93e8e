import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { takeSharedFiles } from '../../sw/shared-files.ts';
import { useMessages } from '../language/messages.ts';
import type { PhotoCv } from './photo-cv/use-photo-cv.ts';
import type { Cv } from './use-cv.ts';
import type { FormStart } from './use-form-start.ts';

/** Puts what came from the Share sheet into the form, as if it had been chosen. Gives a note on it. */
export function useSharedCv({ hasLookedForDraft }: FormStart, cv: Cv, photos: PhotoCv) {
  const { shared } = useMessages().cv;
  const [params, setParams] = useSearchParams();
  const id = params.get('shared');
  const taken = useRef<string>(undefined);
  const [wasShared, setWasShared] = useState(false);

  const take = useEffectEvent(async (sharedId: string) => {
    const files = await takeSharedFiles(sharedId).catch(() => []);
    const [first] = files;
    if (!first) cv.refuse(shared.notReceived);
    else if (files.every(({ type }) => type.startsWith('image/'))) photos.add(files);
    else if (files.length > 1) cv.refuse(shared.oneDocument);
    else cv.pick(first);
    setWasShared(true);
    setParams({}, { replace: true });
  });

  // A draft that is restored replaces the form, so the file waits for that.
  useEffect(() => {
    if (id === null || !hasLookedForDraft || taken.current === id) return;
    taken.current = id;
    void take(id);
  }, [id, hasLookedForDraft]);

  return wasShared && cv.file && !cv.error && !cv.reading ? shared.attached : undefined;
}
