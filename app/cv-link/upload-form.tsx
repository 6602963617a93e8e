import { useState } from 'react';
import { CV_REQUIRED_MESSAGE } from '../../server/contract/cv/check-cv.ts';
import type { uploadLinkedCv } from '../../server/contract/events/cv-link.ts';
import { MINUTE } from '../../server/contract/time.ts';
import { refusalMessage, type Input } from '../api/request.ts';
import { CvField } from '../forms/cv-field.tsx';
import { PhotoPages } from '../forms/photo-cv/photo-pages.tsx';
import { usePhotoCv } from '../forms/photo-cv/use-photo-cv.ts';
import { useCv } from '../forms/use-cv.ts';
import { buttonClass } from '../shell/button-class.ts';
import classes from './cv-link.module.css';

const NOT_SENT =
  'Your CV has not been sent. Check your connection, and any Wi-Fi sign-in page, then try again.';

type Upload = Pick<Input<typeof uploadLinkedCv>, 'multipart' | 'timeoutMs' | 'onProgress'>;

/** `upload` passes its argument on to `request`. */
export function UploadForm({ upload }: { upload: (input: Upload) => Promise<void> }) {
  const [problem, setProblem] = useState<string>();
  const [sentShare, setSentShare] = useState<number>();
  const cv = useCv(undefined, () => setProblem(undefined));
  const photos = usePhotoCv(cv);
  const isSending = sentShare !== undefined;

  async function send() {
    setProblem(undefined);
    setSentShare(0);
    const { file } = await cv.settled();
    if (file) {
      const multipart = new FormData();
      multipart.set('cvSize', String(file.bytes.byteLength));
      multipart.set('cv', new Blob([file.bytes]), file.name);
      await upload({ multipart, timeoutMs: MINUTE, onProgress: setSentShare }).catch(
        (error: unknown) => setProblem(refusalMessage(error, NOT_SENT)),
      );
    } else setProblem(CV_REQUIRED_MESSAGE);
    setSentShare(undefined);
  }

  return (
    <form
      className={classes.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isSending) void send();
      }}
    >
      <fieldset disabled={isSending}>
        <CvField cv={cv} error={problem} />
        <PhotoPages photos={photos} />
      </fieldset>
      {isSending && <progress aria-label="Sent so far" value={sentShare} />}
      <button type="submit" className={buttonClass('primary')} aria-disabled={isSending}>
        {isSending ? 'Sending…' : 'Send CV'}
      </button>
    </form>
  );
}
