import { Button } from '@mantine/core';
import {
  IconCheck,
  IconPlus,
  IconRefresh,
  IconRotateClockwise,
  IconTrash,
} from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { captureError } from '../../app/errors/error-queue.ts';
import { useMessages } from '../../app/language/messages.ts';
import { Notice } from '../../app/ui/notice.tsx';
import { loadPdfMaker } from '../device/lazy-modules.ts';
import { BackButton } from '../layout/back-button.tsx';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import type { Scan } from '../scan/use-scan.ts';
import classes from './camera.module.css';
import { lastFacing, switchFacing } from './open-camera.ts';
import { MAX_PAGES, rotated, type PagePhoto } from '../../app/photos/page-photo.ts';
import { PagePreview } from './page-preview.tsx';
import { PageStrip } from './page-strip.tsx';
import { Viewfinder } from './viewfinder.tsx';

export interface PhotographedCv {
  pages: PagePhoto[];
  pdf: Uint8Array<ArrayBuffer>;
}

interface CameraScreenProps {
  initialPages: PagePhoto[];
  /** For a visitor who chose "Scan my CV". */
  scan?: Scan;
  onDone: (cv: PhotographedCv) => void;
  /** `isOutdated`: one of `initialPages` was removed or retaken, so their PDF must not be sent. */
  onBack: (isOutdated: boolean) => void;
}

export function CameraScreen({ initialPages, scan, onDone, onBack }: CameraScreenProps) {
  const {
    kiosk: { camera: words },
    scan: scanWords,
  } = useMessages();
  const [taken, setPages] = useState(initialPages);
  const pages = taken.map((photo) => scan?.scanned.get(photo) ?? photo);
  const [view, setView] = useState({ index: 0, aiming: pages.length === 0 });
  const [facing, setFacing] = useState(lastFacing);
  const [making, setMaking] = useState<'idle' | 'busy' | 'failed'>('idle');
  const { index } = view;
  const page = view.aiming ? undefined : pages[index];

  useEffect(() => void Promise.allSettled([loadPdfMaker()]), []);

  const show = (shown: number) => setView({ index: shown, aiming: false });
  const aim = (aimed: number) => setView({ index: aimed, aiming: true });
  const put = (photo: PagePhoto) => {
    setPages(taken.toSpliced(index, 1, photo));
    show(index);
  };
  const remove = () => {
    setPages(taken.toSpliced(index, 1));
    show(Math.max(0, index - 1));
  };
  const finish = async (chosen = pages) => {
    setMaking('busy');
    try {
      const { makePdf } = await loadPdfMaker();
      onDone({ pages: chosen, pdf: await makePdf(chosen) });
    } catch (error) {
      captureError(error);
      setMaking('failed');
    }
  };

  const take = (photo: PagePhoto, frame: ImageBitmap) => {
    scan?.read(frame, photo, index === 0);
    put(photo);
    // Most CVs are one page, and what was read from it shows whether the photo is good.
    if (scan && initialPages.length === 0 && taken.length === 0) void finish([photo]);
  };

  // Going back attaches changed photos, unless making the PDF has failed.
  const goBack = () => {
    if (taken !== initialPages && pages.length > 0 && making !== 'failed') void finish();
    else onBack(!initialPages.every(({ jpeg }) => taken.some((kept) => kept.jpeg === jpeg)));
  };

  const strip = <PageStrip pages={pages} current={index} onShow={show} />;

  return (
    <Screen tone="pine" layout="fixed" corner={<BackButton label={words.back} onClick={goBack} />}>
      <div className={classes.camera}>
        {page ? (
          <>
            <ScreenTitle lead={words.checkLead}>{words.check({ page: index + 1 })}</ScreenTitle>
            <div className={classes.stage}>
              <PagePreview page={page} longEdge={1600} />
              {making === 'failed' && (
                <Notice tone="danger" title={words.noPdf}>
                  <p>{words.noPdfAdvice}</p>
                </Notice>
              )}
            </div>
            <fieldset className={classes.controls} disabled={making === 'busy'}>
              {strip}
              <Button
                leftSection={<IconRotateClockwise aria-hidden />}
                onClick={() => put(rotated(page))}
              >
                {words.rotate}
              </Button>
              <Button leftSection={<IconRefresh aria-hidden />} onClick={() => aim(index)}>
                {words.retake}
              </Button>
              <Button leftSection={<IconTrash aria-hidden />} onClick={remove}>
                {words.remove}
              </Button>
              <Button
                leftSection={<IconPlus aria-hidden />}
                disabled={pages.length === MAX_PAGES}
                onClick={() => aim(pages.length)}
              >
                {words.add}
              </Button>
              <Button
                variant="filled"
                size="xl"
                leftSection={<IconCheck aria-hidden />}
                onClick={() => void finish()}
              >
                {words.use({ count: pages.length })}
              </Button>
            </fieldset>
          </>
        ) : (
          <>
            <ScreenTitle lead={words.aim({ most: MAX_PAGES })}>
              {(scan ? scanWords.holdUp : words.photograph)({ page: index + 1 })}
            </ScreenTitle>
            <Viewfinder
              facing={facing}
              onSwitch={() => setFacing(switchFacing())}
              onPhoto={take}
              scan={scan}
            >
              {strip}
            </Viewfinder>
          </>
        )}
      </div>
    </Screen>
  );
}
