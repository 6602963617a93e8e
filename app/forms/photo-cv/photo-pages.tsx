import { IconCamera, IconX } from '@tabler/icons-react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { useMessages } from '../../language/messages.ts';
import { keepOffline } from '../../offline/keep-offline.ts';
import type { PagePhoto } from '../../photos/page-photo.ts';
import { buttonClass } from '../../shell/button-class.ts';
import classes from './photo-pages.module.css';
import type { PhotoCv } from './use-photo-cv.ts';

function Thumbnail({ page, alt }: { page: PagePhoto; alt: string }) {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(new Blob([page.jpeg], { type: 'image/jpeg' }));
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [page],
  );
  return <img ref={show} alt={alt} />;
}

/** Goes under the CV field, for someone whose CV is on paper or in their camera roll. */
export function PhotoPages({ photos: { pages, isBusy, add, remove } }: { photos: PhotoCv }) {
  const text = useMessages().cv.photos;
  const button = useRef<HTMLButtonElement>(null);
  // Safari reports no choice from an input that nothing holds on to.
  const picker = useRef<HTMLInputElement>(undefined);
  const [isKept, setKept] = useState<boolean>();
  useEffect(() => keepOffline('photos', setKept), []);

  function choose() {
    if (isBusy) return;
    const input = (picker.current = document.createElement('input'));
    Object.assign(input, { type: 'file', accept: 'image/*', multiple: true });
    input.addEventListener('change', () => input.files?.length && add([...input.files]));
    input.click();
  }

  function removePage(page: PagePhoto) {
    if (isBusy) return;
    button.current?.focus();
    remove(page);
  }

  return (
    <div className={classes.photos}>
      {pages.length > 0 && (
        <ol aria-label={text.pages}>
          {pages.map((page, index) => (
            <li key={index}>
              <Thumbnail page={page} alt={text.page({ number: index + 1 })} />
              <button
                type="button"
                aria-label={text.remove({ number: index + 1 })}
                aria-disabled={isBusy}
                onClick={() => removePage(page)}
              >
                <IconX size="1rem" aria-hidden />
              </button>
            </li>
          ))}
        </ol>
      )}
      <button
        ref={button}
        type="button"
        className={buttonClass('secondary', 'small')}
        aria-disabled={isBusy}
        onClick={choose}
      >
        <IconCamera size="1.25em" aria-hidden />
        {pages.length > 0 ? text.add : text.use}
      </button>
      {isKept === false && pages.length === 0 && <output>{text.needConnection}</output>}
    </div>
  );
}
